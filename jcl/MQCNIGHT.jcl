//MQCNIGHT JOB (ACCT),'MQ CAPACITY',CLASS=A,MSGCLASS=X
//* Extracts MQ records, loads them, reports on yesterday and prunes.
//* It takes today's records too, since yesterday's last interval is
//* written after midnight. No record is counted twice, so after a
//* failure, run it again.
//* Edit the JOB statement, the JCLLIB and the symbols, with CAPS OFF
//* and no sequence numbers. Run MQCCODES first: if code 4 reaches it
//* as 1024, set WARNED to 1024.
//         JCLLIB ORDER=(MQCAP.JCL)
//         EXPORT SYMLIST=(STREAM,PROGRAM,HOME)
//         SET HLQ=MQCAP
//         SET CYLS=500
//         SET STREAM=IFASMF.DEFAULT
//         SET PROGRAM='/u/mqcap/bin/mqcap'
//         SET HOME='/u/mqcap'
//         SET WARNED=4
//CLEAR    EXEC PGM=IEFBR14
//OLD      DD DSN=&HLQ..MQ.RECORDS,DISP=(MOD,DELETE),
//            UNIT=SYSALLDA,SPACE=(TRK,1)
//EXTRACT  EXEC PGM=IFASMFDL,REGION=0M
//SYSPRINT DD SYSOUT=*
//MQRECS   DD DISP=(NEW,CATLG,DELETE),DSN=&HLQ..MQ.RECORDS,
//            DSNTYPE=LARGE,RECFM=VBS,LRECL=32767,
//            SPACE=(CYL,(&CYLS,&CYLS),RLSE),UNIT=SYSALLDA
//SYSIN    DD *,SYMBOLS=JCLONLY
  LSNAME(&STREAM,OPTIONS(DUMP))
  OUTDD(MQRECS,TYPE(115,116))
  RELATIVEDATE(BYDAY,1,2)
/*
//         IF EXTRACT.RC <= 4 THEN
//* For MAXDEPTH, which SMF lacks, add --queues=FILE to this step.
//* Keep the blank before //DD:, or that line would end the data.
//LOAD     EXEC MQCAP
//RUN.SMFIN DD DISP=SHR,DSN=&HLQ..MQ.RECORDS
//RUN.STDPARM DD *,SYMBOLS=JCLONLY
PGM &PROGRAM
 load
 --db=&HOME/mq.db
 //DD:SMFIN
/*
//         IF LOAD.RUN.RC <= &WARNED THEN
//* Add --fail-on=critical for a finding to end this step with 6.
//REPORT   EXEC MQCAP
//RUN.STDPARM DD *,SYMBOLS=JCLONLY
PGM &PROGRAM
 report
 --db=&HOME/mq.db
 --out=&HOME/yesterday
 --from=yesterday
 --to=today
 --history=90d
/*
//PRUNE    EXEC MQCAP
//RUN.STDPARM DD *,SYMBOLS=JCLONLY
PGM &PROGRAM
 prune
 --db=&HOME/mq.db
 --detail=3d
 --keys=14d
 --minutes=35d
 --all=13mo
/*
//         ENDIF
//         ENDIF
