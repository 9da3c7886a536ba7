//MQCEXTD  JOB (ACCT),'MQ SMF EXTRACT',CLASS=A,MSGCLASS=X
//* Copies the MQ records from an SMF data set, such as the site's
//* daily dump, to one that replaces the last run's. Keep the INDD
//* statement: without it, IFASMFDP clears its input. To take only some
//* days, add DATE(yyyyddd,yyyyddd) to SYSIN.
//* Edit the JOB statement and the symbols.
//         SET HLQ=MQCAP
//         SET CYLS=500
//         SET SMF=SYS1.SMF.DAILY(0)
//CLEAR    EXEC PGM=IEFBR14
//OLD      DD DSN=&HLQ..MQ.RECORDS,DISP=(MOD,DELETE),
//            UNIT=SYSALLDA,SPACE=(TRK,1)
//EXTRACT  EXEC PGM=IFASMFDP,REGION=0M
//SYSPRINT DD SYSOUT=*
//SMFIN    DD DISP=SHR,DSN=&SMF
//MQRECS   DD DISP=(NEW,CATLG,DELETE),DSN=&HLQ..MQ.RECORDS,
//            DSNTYPE=LARGE,RECFM=VBS,LRECL=32767,
//            SPACE=(CYL,(&CYLS,&CYLS),RLSE),UNIT=SYSALLDA
//SYSIN    DD *
  INDD(SMFIN,OPTIONS(DUMP))
  OUTDD(MQRECS,TYPE(115,116))
/*
