      * WQ, a section of IBM MQ for z/OS SMF records. It is found in
      * 116.1, triplet 3, and 116.2, triplet 2. Older releases write
      * less of it.
      *: sections One task's use of one queue since its last record
       01  WQ.
      *: id F702
           05  WQID                        PIC 9(4) BINARY.
      *: length
           05  WQLL                        PIC S9(4) BINARY.
      *: eyecatcher E6D8E2E3 WQST in EBCDIC
           05  WQEYE                       PIC X(4).
      *: int The section's version
           05  WQVER                       PIC S9(9) BINARY.
           05  WQNEXT                      PIC 9(9) BINARY.
      *: bytes Identifies the task; a long task repeats it in each of
      *+ its records
           05  CORREL                      PIC X(16).
      *: text The name that was opened
           05  OBJNAME                     PIC X(48).
      *: text The queue that the name resolved to
           05  BASENAME                    PIC X(48).
      *: clock When the task opened the queue
           05  OPENTIME                    PIC 9(18) BINARY.
      *: clock When the task closed the queue
           05  CLOSTIME                    PIC 9(18) BINARY.
      *: int The kind of object that was opened; the table code names it
           05  QTYPE                       PIC S9(9) BINARY.
      *: int The queue's index; the table code names it
           05  INDXTYPE                    PIC S9(9) BINARY.
      *: int The queue's disposition; the table code names it
           05  QSGDISP                     PIC S9(9) BINARY.
           05  OPENEYE                     PIC X(4).
      *: elapsed Total time of MQOPEN calls
           05  OPENET                      PIC 9(18) BINARY.
      *: elapsed CPU in MQOPEN calls
           05  OPENCT                      PIC 9(18) BINARY.
      *: uint MQOPEN calls
           05  OPENN                       PIC 9(9) BINARY.
           05  CLOSEEYE                    PIC X(4).
      *: elapsed Total time of MQCLOSE calls
           05  CLOSEET                     PIC 9(18) BINARY.
      *: elapsed CPU in MQCLOSE calls
           05  CLOSECT                     PIC 9(18) BINARY.
      *: uint MQCLOSE calls
           05  CLOSEN                      PIC 9(9) BINARY.
           05  GETEYE                      PIC X(4).
      *: elapsed Total time of MQGET calls
           05  GETET                       PIC 9(18) BINARY.
      *: elapsed CPU in MQGET calls
           05  GETCT                       PIC 9(18) BINARY.
      *: uint MQGET calls, empty ones too
           05  GETN                        PIC 9(9) BINARY.
      *: uint Browses for any message
           05  GETBRWA                     PIC 9(9) BINARY.
      *: uint Browses for a particular message
           05  GETBRWS                     PIC 9(9) BINARY.
      *: uint Destructive gets for any message
           05  GETA                        PIC 9(9) BINARY.
      *: uint Destructive gets for a particular message
           05  GETS                        PIC 9(9) BINARY.
      *: uint Gets that fit none of the other kinds
           05  GETERR                      PIC 9(9) BINARY.
      *: elapsed Total time of log writes in MQGET
           05  GETJWET                     PIC 9(18) BINARY.
      *: uint Log writes in MQGET
           05  GETJWN                      PIC 9(9) BINARY.
      *: elapsed Total time of page set I/O in MQGET
           05  GETPSET                     PIC 9(18) BINARY.
      *: uint Page set requests in MQGET
           05  GETPSN                      PIC 9(9) BINARY.
      *: elapsed Total time suspended in MQGET
           05  GETSUSET                    PIC 9(18) BINARY.
      *: uint Times suspended in MQGET
           05  GETSUSN                     PIC 9(9) BINARY.
      *: uint [pages] Empty pages that gets stepped over
           05  GETEPAGE                    PIC 9(9) BINARY.
      *: uint Messages that gets stepped over
           05  GETSMSG                     PIC 9(9) BINARY.
      *: uint Expired messages that gets met
           05  GETEXMSG                    PIC 9(9) BINARY.
           05  PUTEYE                      PIC X(4).
      *: elapsed Total time of MQPUT calls
           05  PUTET                       PIC 9(18) BINARY.
      *: elapsed CPU in MQPUT calls
           05  PUTCT                       PIC 9(18) BINARY.
      *: uint MQPUT calls
           05  PUTN                        PIC 9(9) BINARY.
      *: elapsed Total time of log writes in MQPUT
           05  PUTJWET                     PIC 9(18) BINARY.
      *: uint Log writes in MQPUT
           05  PUTJWN                      PIC 9(9) BINARY.
      *: elapsed Total time suspended in MQPUT
           05  PUTSUSET                    PIC 9(18) BINARY.
      *: uint Times suspended in MQPUT
           05  PUTSUSN                     PIC 9(9) BINARY.
      *: elapsed Total time of page set I/O in MQPUT
           05  PUTPSET                     PIC 9(18) BINARY.
      *: int Page set requests in MQPUT
           05  PUTPSN                      PIC S9(9) BINARY.
           05  PUT1EYE                     PIC X(4).
      *: elapsed Total time of MQPUT1 calls
           05  PUT1ET                      PIC 9(18) BINARY.
      *: elapsed CPU in MQPUT1 calls
           05  PUT1CT                      PIC 9(18) BINARY.
      *: uint MQPUT1 calls
           05  PUT1N                       PIC 9(9) BINARY.
      *: elapsed Total time of log writes in MQPUT1
           05  PUT1JWET                    PIC 9(18) BINARY.
      *: uint Log writes in MQPUT1
           05  PUT1JWN                     PIC 9(9) BINARY.
      *: elapsed Total time suspended in MQPUT1
           05  PUT1SUSET                   PIC 9(18) BINARY.
      *: uint Times suspended in MQPUT1
           05  PUT1SUSN                    PIC 9(9) BINARY.
      *: elapsed Total time of page set I/O in MQPUT1
           05  PUT1PSET                    PIC 9(18) BINARY.
      *: int Page set requests in MQPUT1
           05  PUT1PSN                     PIC S9(9) BINARY.
           05  INQEYE                      PIC X(4).
      *: elapsed Total time of MQINQ calls
           05  INQET                       PIC 9(18) BINARY.
      *: elapsed CPU in MQINQ calls
           05  INQCT                       PIC 9(18) BINARY.
      *: uint MQINQ calls
           05  INQN                        PIC 9(9) BINARY.
           05  SETEYE                      PIC X(4).
      *: elapsed Total time of MQSET calls
           05  SETET                       PIC 9(18) BINARY.
      *: elapsed CPU in MQSET calls
           05  SETCT                       PIC 9(18) BINARY.
      *: uint MQSET calls
           05  SETN                        PIC 9(9) BINARY.
      *: elapsed Total time of log writes in MQSET
           05  SETJWET                     PIC 9(18) BINARY.
      *: uint Log writes in MQSET
           05  SETJWN                      PIC 9(9) BINARY.
      *: uint The base queue's page set; with pool 0, a 0 may mean none
      *+ yet
           05  NPS                         PIC 9(9) BINARY.
      *: text The CF structure of a shared queue
           05  CFSTRUCNAME                 PIC X(12).
      *: uint The base queue's buffer pool
           05  NBUFFPOOL                   PIC 9(9) BINARY.
      *: uint [bytes] Data put, without message descriptors
           05  PUTBYTES                    PIC 9(18) BINARY.
      *: uint [bytes] Data got or browsed, without message descriptors
           05  GETBYTES                    PIC 9(18) BINARY.
      *: uint Successful MQPUT and MQPUT1 calls
           05  VALIDPUT                    PIC 9(9) BINARY.
      *: uint Successful gets, probably with browses
           05  VALIDGET                    PIC 9(9) BINARY.
      *: uint Messages that MQ generated, such as reports and triggers
           05  NGEN                        PIC 9(9) BINARY.
      *: int [bytes] The largest message got
           05  GETMAXMS                    PIC S9(9) BINARY.
      *: int none=0FFFFFFF [bytes] The smallest message got
           05  GETMINMS                    PIC S9(9) BINARY.
      *: int [bytes] The largest message put
           05  PUTMAXMS                    PIC S9(9) BINARY.
      *: int none=0FFFFFFF [bytes] The smallest message put
           05  PUTMINMS                    PIC S9(9) BINARY.
      *: elapsed The longest that a message got had been on the queue
           05  MAXLATNT                    PIC 9(18) BINARY.
      *: elapsed The shortest that a message got had been on the queue;
      *+ 0 where none was got
           05  MINLATNT                    PIC 9(18) BINARY.
      *: elapsed The total time that the messages got had been on the
      *+ queue; divide it by validget
           05  TOTLATNT                    PIC 9(18) BINARY.
           05  WQBACK                      PIC 9(9) BINARY.
      *: int Handles that the task still has open
           05  USE-COUNT                   PIC S9(9) BINARY.
      *: int Calls of all kinds on the queue
           05  TOTAL-USE                   PIC S9(9) BINARY.
      *: int Persistent messages got
           05  GETPMSG                     PIC S9(9) BINARY.
      *: int Persistent messages put by MQPUT
           05  PUTPMSG                     PIC S9(9) BINARY.
      *: int Persistent messages put by MQPUT1
           05  PUT1PMSG                    PIC S9(9) BINARY.
      *: int [messages] The greatest depth that this task saw; it is not
      *+ MAXDEPTH
           05  MAXQDPTH                    PIC S9(9) BINARY.
      *: flags 0x8000 accounting is off for the queue, 0x4000 it is a
      *+ topic
           05  FLAGS                       PIC 9(4) BINARY.
           05  FILLER                      PIC X(2).
      *: uint Successful destructive gets
           05  GETDVAL                     PIC 9(9) BINARY.
      *: elapsed Total wait for log data to reach disk in MQGET
           05  GETJCET                     PIC 9(18) BINARY.
      *: uint Waits for log data to reach disk in MQGET
           05  GETJCN                      PIC 9(9) BINARY.
      *: uint MQPUT calls that went straight to a waiting getter
           05  PUTPWG                      PIC 9(9) BINARY.
      *: elapsed Total wait for log data to reach disk in MQPUT
           05  PUTJCET                     PIC 9(18) BINARY.
      *: uint Waits for log data to reach disk in MQPUT
           05  PUTJCN                      PIC 9(9) BINARY.
      *: uint MQPUT1 calls that went straight to a waiting getter
           05  PUT1PWG                     PIC 9(9) BINARY.
      *: elapsed Total wait for log data to reach disk in MQPUT1
           05  PUT1JCET                    PIC 9(18) BINARY.
      *: uint Waits for log data to reach disk in MQPUT1
           05  PUT1JCN                     PIC 9(9) BINARY.
      *: elapsed Total wait for log data to reach disk in MQSET
           05  SETJCET                     PIC 9(18) BINARY.
      *: uint Waits for log data to reach disk in MQSET
           05  SETJCN                      PIC 9(9) BINARY.
      *: uint Puts made directly to a shared queue
           05  PUTDSQ                      PIC 9(9) BINARY.
      *: uint MQPUT calls that went by intra-group queuing
           05  PUTIGQ                      PIC 9(9) BINARY.
      *: uint MQPUT1 calls that went by intra-group queuing
           05  PUT1IGQ                     PIC 9(9) BINARY.
           05  FILLER                      PIC X(4).
      *: uint Opens with a selector
           05  SELCOUNT                    PIC 9(9) BINARY.
      *: uint [bytes] The longest selector
           05  SELMAXLN                    PIC 9(9) BINARY.
           05  CBEYE                       PIC X(4).
      *: elapsed Total time of MQCB calls
           05  CBET                        PIC 9(18) BINARY.
      *: elapsed CPU in MQCB calls
           05  CBCT                        PIC 9(18) BINARY.
      *: uint MQCB calls
           05  CBN                         PIC 9(9) BINARY.
      *: elapsed Total time suspended in MQOPEN
           05  OPENSUET                    PIC 9(18) BINARY.
      *: uint Times suspended in MQOPEN
           05  OPENSUN                     PIC 9(9) BINARY.
      *: elapsed Total time suspended in MQCLOSE
           05  CLOSESUET                   PIC 9(18) BINARY.
      *: uint Times suspended in MQCLOSE
           05  CLOSESUN                    PIC 9(9) BINARY.
      *: uint Opens that needed no CF request
           05  OPENCF0                     PIC 9(9) BINARY.
      *: uint Closes that needed no CF request
           05  CLOSECF0                    PIC 9(9) BINARY.
      *: table wq_cf The coupling facility requests behind a task's
      *+ calls on a shared queue
      *: index wq_cf verb The call: 0 open, 1 close, 2 get, 3 put, 4
      *+ put1
           05  MQCFREQ                     OCCURS 5 TIMES.
      *: index wq_cf request The kind of request: 0 lock, 1 unlock, 2
      *+ write list control, 3 signal XCF, 4 signal CF, 5 read, 6 write,
      *+ 7 start monitor, 8 stop monitor, 9 read list, 10 new, 11 move,
      *+ 12 move entry, 13 delete
               10  MQCFREQ-TYPE            OCCURS 20 TIMES.
      *: uint Requests
                   15  CFCOUNT             PIC 9(9) BINARY.
      *: uint Requests that ran synchronously
                   15  CFSYNCN             PIC 9(9) BINARY.
      *: uint Total time of synchronous requests, as recorded
                   15  CFSYNCET            PIC 9(9) BINARY.
      *: uint Requests that ran asynchronously
                   15  CFASYNCN            PIC 9(9) BINARY.
      *: uint Total time of asynchronous requests, as recorded
                   15  CFASYNCET           PIC 9(9) BINARY.
      *: uint Messages published
           05  PUBLISHEDN                  PIC 9(9) BINARY.
           05  FILLER                      PIC X(12).
      *: elapsed CPU that MQOPEN on a topic used in SRB mode
           05  TOPICOPENSRB                PIC 9(18) BINARY.
      *: elapsed CPU that MQPUT on a topic used in SRB mode
           05  TOPICPUTSRB                 PIC 9(18) BINARY.
      *: elapsed CPU that MQPUT1 on a topic used in SRB mode
           05  TOPICPUT1SRB                PIC 9(18) BINARY.
      *: elapsed CPU that MQCLOSE on a topic used in SRB mode
           05  TOPICCLOSESRB               PIC 9(18) BINARY.
      *: uint Puts with a delivery delay
           05  PUTDDLY                     PIC 9(9) BINARY.
           05  FILLER                      PIC X(4).
      *: uint Messages copied to a streaming queue
           05  STREAMEDN                   PIC 9(9) BINARY.
           05  FILLER                      PIC X(4).
