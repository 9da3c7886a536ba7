//MQCTERSE JOB (ACCT),'SHIP MQ SMF',CLASS=A,MSGCLASS=X
//* Packs the extract with AMATERSE and sends it to the folder that the
//* cron script watches; mqcap reads it as it arrives. It has a .part
//* name until it is whole. The user and password are in NETRC.
//* Plain FTP is not encrypted.
//* Edit the JOB statement and the symbols, with CAPS OFF.
//         EXPORT SYMLIST=(FOLDER)
//         SET HLQ=MQCAP
//         SET CYLS=100
//         SET HOST='reports.example.com'
//         SET FOLDER='/var/lib/mqcap/incoming'
//PACK     EXEC PGM=AMATERSE,REGION=0M,PARM=SPACK
//SYSPRINT DD SYSOUT=*
//SYSUT1   DD DISP=SHR,DSN=&HLQ..MQ.RECORDS
//SYSUT2   DD DSN=&&PACKED,DISP=(NEW,PASS),
//            UNIT=SYSALLDA,SPACE=(CYL,(&CYLS,&CYLS),RLSE)
//         IF PACK.RC = 0 THEN
//SHIP     EXEC PGM=FTP,REGION=0M,PARM='&HOST (EXIT=12'
//NETRC    DD DISP=SHR,DSN=&HLQ..NETRC
//PACKED   DD DSN=&&PACKED,DISP=(OLD,DELETE)
//OUTPUT   DD SYSOUT=*
//INPUT    DD *,SYMBOLS=EXECSYS
cd &FOLDER
binary
put //DD:PACKED &SYSNAME..part
rename &SYSNAME..part &SYSNAME.-&LYYMMDD.-&LHHMMSS..trs
quit
/*
//         ENDIF
