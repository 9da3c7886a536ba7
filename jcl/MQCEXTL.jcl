//MQCEXTL  JOB (ACCT),'MQ SMF EXTRACT',CLASS=A,MSGCLASS=X
//* Copies MQ records from an SMF log stream to a data set, which
//* replaces the last run's. OPTIONS(DUMP) leaves the log stream as it
//* is. It takes yesterday and today so far, since yesterday's last
//* interval is written after midnight; mqcap stores no record twice.
//* Edit the JOB statement and the symbols.
//         EXPORT SYMLIST=(STREAM)
//         SET HLQ=MQCAP
//         SET STREAM=IFASMF.DEFAULT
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
  RELATIVEDATE(BYDAY,1,2)
/*
