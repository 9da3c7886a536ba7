//MQCEXTD  JOB (ACCT),'MQ SMF EXTRACT',CLASS=A,MSGCLASS=X
//* Copies the MQ records from an SMF data set, such as the site's
//* daily dump, to one that replaces the last run's. Keep the INDD
//* statement: without it, IFASMFDP clears its input. To take only some
//* days, add DATE(yyyyddd,yyyyddd) to SYSIN.
//* Edit the JOB statement and the symbols.
//         SET HLQ=MQCAP
//         SET SMF=SYS1.SMF.DAILY(0)
//CLEAR    EXEC PGM=IEFBR14
//OLD      DD DSN=&HLQ..MQSMF.DAILY,DISP=(MOD,DELETE),
//            UNIT=SYSDA,SPACE=(TRK,1)
//EXTRACT  EXEC PGM=IFASMFDP,REGION=0M
//SYSPRINT DD SYSOUT=*
//SMFIN    DD DISP=SHR,DSN=&SMF
//MQOUT    DD DSN=&HLQ..MQSMF.DAILY,DISP=(NEW,CATLG,DELETE),
//            UNIT=SYSDA,SPACE=(CYL,(100,100),RLSE),
//            DCB=(RECFM=VBS,LRECL=32760,BLKSIZE=0)
//SYSIN    DD *
  INDD(SMFIN,OPTIONS(DUMP))
  OUTDD(MQOUT,TYPE(115,116))
/*
