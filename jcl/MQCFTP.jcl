//MQCFTP   JOB (ACCT),'SHIP MQ SMF',CLASS=A,MSGCLASS=X
//* Sends the extract, with its RDWs, to the folder that the cron
//* script watches. It has a .part name until it is whole. (EXIT makes
//* a failed transfer fail the step. The user and password are in
//* NETRC. Plain FTP is not encrypted.
//* Edit the JOB statement and the symbols, with CAPS OFF.
//         EXPORT SYMLIST=(FOLDER)
//         SET HLQ=MQCAP
//         SET HOST='reports.example.com'
//         SET FOLDER='/var/lib/mqcap/incoming'
//SHIP     EXEC PGM=FTP,REGION=0M,PARM='&HOST (EXIT=12'
//NETRC    DD DISP=SHR,DSN=&HLQ..NETRC
//SMFIN    DD DISP=SHR,DSN=&HLQ..MQ.RECORDS
//OUTPUT   DD SYSOUT=*
//INPUT    DD *,SYMBOLS=EXECSYS
cd &FOLDER
binary
locsite rdw
put //DD:SMFIN &SYSNAME..part
rename &SYSNAME..part &SYSNAME.-&LYYMMDD.-&LHHMMSS..smf
quit
/*
