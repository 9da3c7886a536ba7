//MQCAP    PROC
//* Runs mqcap on z/OS UNIX. The caller adds STDPARM: a line with PGM
//* and the program's path, then one argument to a line. BPXBATSL keeps
//* the step's DD statements in reach, which BPXBATCH does not.
//* Add the site's TZ to STDENV: it decides which day is yesterday.
//RUN      EXEC PGM=BPXBATSL,REGION=0M
//STDOUT   DD SYSOUT=*
//STDERR   DD SYSOUT=*
//STDENV   DD *
_BPXK_AUTOCVT=ON
/*
//         PEND
