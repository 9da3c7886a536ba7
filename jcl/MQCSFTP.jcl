//MQCSFTP  JOB (ACCT),'SHIP MQ SMF',CLASS=A,MSGCLASS=X
//* Sends the extract, with its RDWs, over SSH to the folder that the
//* cron script watches. It has a .part name until it is whole. It uses
//* Co:Z SFTP, since z/OS's own sftp cannot read a data set. The job's
//* user needs an SSH key that the host accepts, and the host's key in
//* known_hosts. With -b, the first command that fails ends the step.
//* Edit the JOB statement and the symbols, with CAPS OFF.
//         EXPORT SYMLIST=(COZBIN,TARGET,FOLDER)
//         SET HLQ=MQCAP
//         SET COZLIB=COZ.LOADLIB
//         SET COZBIN='/usr/local/coz/bin'
//         SET TARGET='mqcap@reports.example.com'
//         SET FOLDER='/var/lib/mqcap/incoming'
//SHIP     EXEC PGM=COZBATCH,REGION=0M
//STEPLIB  DD DISP=SHR,DSN=&COZLIB
//SMFIN    DD DISP=SHR,DSN=&HLQ..MQ.RECORDS
//STDOUT   DD SYSOUT=*
//STDERR   DD SYSOUT=*
//STDIN    DD *,SYMBOLS=EXECSYS
cd &COZBIN
./cozsftp -b- &TARGET <<EOB
cd &FOLDER
lzopts mode=binary,linerule=rdw
put //DD:SMFIN &SYSNAME..part
rename &SYSNAME..part &SYSNAME.-&LYYMMDD.-&LHHMMSS..smf
EOB
/*
