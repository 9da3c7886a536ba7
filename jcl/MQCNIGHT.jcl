//MQCNIGHT JOB (ACCT),'MQ CAPACITY',CLASS=A,MSGCLASS=X
//* Extracts MQ records, loads them, reports on yesterday and prunes.
//* It takes today's records too, since yesterday's last interval is
//* written after midnight. No record is counted twice, so after a
//* failure, run it again.
//* Edit the JOB statement, the JCLLIB and the symbols, with CAPS OFF
//* and no sequence numbers.
//         JCLLIB ORDER=(MQCAP.JCL)
//         EXPORT SYMLIST=(STREAM,PROGRAM,HOME)
//         SET HLQ=MQCAP
//         SET CYLS=500
//         SET STREAM=IFASMF.DEFAULT
//         SET PROGRAM='/u/mqcap/bin/mqcap'
//         SET HOME='/u/mqcap'
//         SET MQHLQ=MQM
//         SET QMGR=CSQ1
//* SMF lacks MAXDEPTH and other limits, so ask the queue manager. For
//* each further one, repeat from here to the ENDIF, with new names for
//* the steps. If a queue manager is down, its last replies still hold.
//DISPLAY  EXEC PGM=CSQUTIL,REGION=0M,PARM='&QMGR'
//STEPLIB  DD DISP=SHR,DSN=&MQHLQ..SCSQANLE
//         DD DISP=SHR,DSN=&MQHLQ..SCSQAUTH
//SYSPRINT DD DSN=&&REPLIES,DISP=(NEW,PASS),
//            UNIT=SYSALLDA,SPACE=(CYL,(10,10))
//SYSIN    DD *
COMMAND DDNAME(COMMANDS) FAILURE(IGNORE)
/*
//COMMANDS DD *
DISPLAY QMGR ALL
DISPLAY QUEUE(*) ALL
DISPLAY QUEUE(*) ALL QSGDISP(SHARED)
DISPLAY STGCLASS(*) ALL
DISPLAY LOG
DISPLAY SYSTEM
DISPLAY USAGE
DISPLAY CFSTATUS(*) TYPE(SUMMARY)
/*
//         IF DISPLAY.RC <= 4 THEN
//LIMITS   EXEC MQCAP
//RUN.REPLIES DD DSN=&&REPLIES,DISP=(OLD,DELETE)
//RUN.STDPARM DD *,SYMBOLS=JCLONLY
PGM &PROGRAM
 load
 --db=&HOME/mq.db
 --queues=//DD:REPLIES
 --settings=//DD:REPLIES
/*
//         ENDIF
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
//* Keep the blank before //DD:, or that line would end the data.
//LOAD     EXEC MQCAP
//RUN.SMFIN DD DISP=SHR,DSN=&HLQ..MQ.RECORDS
//RUN.STDPARM DD *,SYMBOLS=JCLONLY
PGM &PROGRAM
 load
 --db=&HOME/mq.db
 //DD:SMFIN
/*
//* z/OS UNIX may hand on exit code 4 as 1024. A killed load ends with
//* 128 and more, so the codes are named one by one.
//         IF LOAD.RUN.RC = 0 OR LOAD.RUN.RC = 4 OR
//            LOAD.RUN.RC = 1024 THEN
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
