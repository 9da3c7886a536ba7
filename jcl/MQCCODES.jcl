//MQCCODES JOB (ACCT),'MQCAP EXIT CODES',CLASS=A,MSGCLASS=X
//* Shows how exit codes reach JCL on this system. The steps end as
//* mqcap would with codes 0, 4, 6, 8 and 12. The job log gives either
//* those, or 0, 1024, 1536, 2048 and 3072. It changes nothing.
//* Edit the JOB statement and the JCLLIB.
//         JCLLIB ORDER=(MQCAP.JCL)
//CODE0    EXEC MQCAP
//RUN.STDPARM DD *
PGM /bin/awk
 BEGIN{exit(0)}
/*
//CODE4    EXEC MQCAP
//RUN.STDPARM DD *
PGM /bin/awk
 BEGIN{exit(4)}
/*
//CODE6    EXEC MQCAP
//RUN.STDPARM DD *
PGM /bin/awk
 BEGIN{exit(6)}
/*
//CODE8    EXEC MQCAP
//RUN.STDPARM DD *
PGM /bin/awk
 BEGIN{exit(8)}
/*
//CODE12   EXEC MQCAP
//RUN.STDPARM DD *
PGM /bin/awk
 BEGIN{exit(12)}
/*
