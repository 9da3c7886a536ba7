//MQCNIGHT JOB (ACCT),'MQ CAPACITY',CLASS=A,MSGCLASS=X
//* Extracts yesterday's MQ records, loads them, reports and prunes.
//* After a failure, run it again: no record is counted twice.
//* Edit the JOB statement, the JCLLIB and the symbols. Run MQCCODES
//* first: if code 4 reaches it as 1024, set WARNED to 1024.
//         JCLLIB ORDER=(MQCAP.JCL)
//         EXPORT SYMLIST=(STREAM,PROGRAM,HOME)
//         SET HLQ=MQCAP
//         SET STREAM=IFASMF.DEFAULT
//         SET PROGRAM='/u/mqcap/bin/mqcap'
//         SET HOME='/u/mqcap'
//         SET WARNED=4
//CLEAR    EXEC PGM=IEFBR14
//OLD      DD DSN=&HLQ..MQSMF.DAILY,DISP=(MOD,DELETE),
//            UNIT=SYSDA,SPACE=(TRK,1)
//EXTRACT  EXEC PGM=IFASMFDL,REGION=0M
//SYSPRINT DD SYSOUT=*
//MQOUT    DD DSN=&HLQ..MQSMF.DAILY,DISP=(NEW,CATLG,DELETE),
//            UNIT=SYSDA,SPACE=(CYL,(100,100),RLSE),
//            DCB=(RECFM=VBS,LRECL=32760,BLKSIZE=0)
//SYSIN    DD *,SYMBOLS=JCLONLY
  LSNAME(&STREAM,OPTIONS(DUMP))
  OUTDD(MQOUT,TYPE(115,116))
  RELATIVEDATE(BYDAY,1,1)
/*
//         IF EXTRACT.RC <= 4 THEN
//* Keep the blank before //DD:, or that line would end the data.
//LOAD     EXEC MQCAP
//RUN.SMFIN DD DISP=SHR,DSN=&HLQ..MQSMF.DAILY
//RUN.STDPARM DD *,SYMBOLS=JCLONLY
PGM &PROGRAM
 load
 --db=&HOME/mq.db
 //DD:SMFIN
/*
//         IF LOAD.RUN.RC <= &WARNED THEN
//REPORT   EXEC MQCAP
//RUN.STDPARM DD *,SYMBOLS=JCLONLY
PGM &PROGRAM
 report
 --db=&HOME/mq.db
 --out=&HOME/yesterday
 --from=yesterday
 --to=today
/*
//* A forecast needs a longer look back than one day.
//TREND    EXEC MQCAP
//RUN.STDPARM DD *,SYMBOLS=JCLONLY
PGM &PROGRAM
 report
 --db=&HOME/mq.db
 --out=&HOME/trend
 --last=90d
 trend
 trend-days
/*
//         IF REPORT.RUN.RC <= &WARNED THEN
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
//         ENDIF
