//MQCEXTL  JOB (ACCT),'MQ SMF EXTRACT',CLASS=A,MSGCLASS=X
//* Copies MQ records from an SMF log stream to a data set, which
//* replaces the last run's. OPTIONS(DUMP) leaves the log stream as it
//* is. It takes yesterday and today so far, since yesterday's last
//* interval is written after midnight; mqcap stores no record twice.
//* Edit the JOB statement and the symbols.
//         EXPORT SYMLIST=(STREAM)
//         SET HLQ=MQCAP
//         SET CYLS=500
//         SET STREAM=IFASMF.DEFAULT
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
