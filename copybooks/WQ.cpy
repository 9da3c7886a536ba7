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
      *: int WQVER
           05  WQVER                       PIC S9(9) BINARY.
           05  WQNEXT                      PIC 9(9) BINARY.
      *: bytes Correlation
           05  CORREL                      PIC X(16).
      *: text Open name
           05  OBJNAME                     PIC X(48).
      *: text Base name
           05  BASENAME                    PIC X(48).
      *: clock Open
           05  OPENTIME                    PIC 9(18) BINARY.
      *: clock Close
           05  CLOSTIME                    PIC 9(18) BINARY.
      *: int Queue
           05  QTYPE                       PIC S9(9) BINARY.
      *: int Index
           05  INDXTYPE                    PIC S9(9) BINARY.
      *: int Scope
           05  QSGDISP                     PIC S9(9) BINARY.
           05  OPENEYE                     PIC X(4).
      *: elapsed Open et
           05  OPENET                      PIC 9(18) BINARY.
      *: elapsed Open ct
           05  OPENCT                      PIC 9(18) BINARY.
      *: uint Open count
           05  OPENN                       PIC 9(9) BINARY.
           05  CLOSEEYE                    PIC X(4).
      *: elapsed Close et
           05  CLOSEET                     PIC 9(18) BINARY.
      *: elapsed Close ct
           05  CLOSECT                     PIC 9(18) BINARY.
      *: uint Close count
           05  CLOSEN                      PIC 9(9) BINARY.
           05  GETEYE                      PIC X(4).
      *: elapsed Get et
           05  GETET                       PIC 9(18) BINARY.
      *: elapsed Get ct
           05  GETCT                       PIC 9(18) BINARY.
      *: uint Get count
           05  GETN                        PIC 9(9) BINARY.
      *: uint Get browse any count
           05  GETBRWA                     PIC 9(9) BINARY.
      *: uint Get browse specific count
           05  GETBRWS                     PIC 9(9) BINARY.
      *: uint Get dest any count
           05  GETA                        PIC 9(9) BINARY.
      *: uint Get dest specific count
           05  GETS                        PIC 9(9) BINARY.
      *: uint Get invalid
           05  GETERR                      PIC 9(9) BINARY.
      *: elapsed Get log unf et
           05  GETJWET                     PIC 9(18) BINARY.
      *: uint Get log unf count
           05  GETJWN                      PIC 9(9) BINARY.
      *: elapsed Get pageset et
           05  GETPSET                     PIC 9(18) BINARY.
      *: uint Get pageset count
           05  GETPSN                      PIC 9(9) BINARY.
      *: elapsed Get suspend et
           05  GETSUSET                    PIC 9(18) BINARY.
      *: uint Get suspend count
           05  GETSUSN                     PIC 9(9) BINARY.
      *: uint Get pages skipped count
           05  GETEPAGE                    PIC 9(9) BINARY.
      *: uint Get messages skipped count
           05  GETSMSG                     PIC 9(9) BINARY.
      *: uint Get messages expired count
           05  GETEXMSG                    PIC 9(9) BINARY.
           05  PUTEYE                      PIC X(4).
      *: elapsed Put et
           05  PUTET                       PIC 9(18) BINARY.
      *: elapsed Put ct
           05  PUTCT                       PIC 9(18) BINARY.
      *: uint Put count
           05  PUTN                        PIC 9(9) BINARY.
      *: elapsed Put log unf et
           05  PUTJWET                     PIC 9(18) BINARY.
      *: uint Put log unf count
           05  PUTJWN                      PIC 9(9) BINARY.
      *: elapsed Put suspend et
           05  PUTSUSET                    PIC 9(18) BINARY.
      *: uint Put suspend count
           05  PUTSUSN                     PIC 9(9) BINARY.
      *: elapsed Put pageset access et
           05  PUTPSET                     PIC 9(18) BINARY.
      *: int Put pageset access count
           05  PUTPSN                      PIC S9(9) BINARY.
           05  PUT1EYE                     PIC X(4).
      *: elapsed Put1 et
           05  PUT1ET                      PIC 9(18) BINARY.
      *: elapsed Put1 ct
           05  PUT1CT                      PIC 9(18) BINARY.
      *: uint Put1 count
           05  PUT1N                       PIC 9(9) BINARY.
      *: elapsed Put1 log unf et
           05  PUT1JWET                    PIC 9(18) BINARY.
      *: uint Put1 log unf count
           05  PUT1JWN                     PIC 9(9) BINARY.
      *: elapsed Put1 suspend et
           05  PUT1SUSET                   PIC 9(18) BINARY.
      *: uint Put1 suspend count
           05  PUT1SUSN                    PIC 9(9) BINARY.
      *: elapsed Put1 pageset access et
           05  PUT1PSET                    PIC 9(18) BINARY.
      *: int Put1 pageset access count
           05  PUT1PSN                     PIC S9(9) BINARY.
           05  INQEYE                      PIC X(4).
      *: elapsed Inq et
           05  INQET                       PIC 9(18) BINARY.
      *: elapsed Inq ct
           05  INQCT                       PIC 9(18) BINARY.
      *: uint Inq count
           05  INQN                        PIC 9(9) BINARY.
           05  SETEYE                      PIC X(4).
      *: elapsed Set et
           05  SETET                       PIC 9(18) BINARY.
      *: elapsed Set ct
           05  SETCT                       PIC 9(18) BINARY.
      *: uint Set count
           05  SETN                        PIC 9(9) BINARY.
      *: elapsed Set unf log et
           05  SETJWET                     PIC 9(18) BINARY.
      *: uint Set unf log count
           05  SETJWN                      PIC 9(9) BINARY.
      *: uint Pageset id
           05  NPS                         PIC 9(9) BINARY.
      *: text Cf structure
           05  CFSTRUCNAME                 PIC X(12).
      *: uint Bufferpool id
           05  NBUFFPOOL                   PIC 9(9) BINARY.
      *: uint Total bytes put
           05  PUTBYTES                    PIC 9(18) BINARY.
      *: uint Total bytes get
           05  GETBYTES                    PIC 9(18) BINARY.
      *: uint Total valid puts
           05  VALIDPUT                    PIC 9(9) BINARY.
      *: uint Total valid gets
           05  VALIDGET                    PIC 9(9) BINARY.
      *: uint Generated msgs
           05  NGEN                        PIC 9(9) BINARY.
      *: int Get max msg size
           05  GETMAXMS                    PIC S9(9) BINARY.
      *: int none=0FFFFFFF Get min msg size
           05  GETMINMS                    PIC S9(9) BINARY.
      *: int Put max msg size
           05  PUTMAXMS                    PIC S9(9) BINARY.
      *: int none=0FFFFFFF Put min msg size
           05  PUTMINMS                    PIC S9(9) BINARY.
      *: elapsed Max time on queue
           05  MAXLATNT                    PIC 9(18) BINARY.
      *: elapsed Min time on queue
           05  MINLATNT                    PIC 9(18) BINARY.
      *: elapsed Total time on queue
           05  TOTLATNT                    PIC 9(18) BINARY.
           05  WQBACK                      PIC 9(9) BINARY.
      *: int Use count
           05  USE-COUNT                   PIC S9(9) BINARY.
      *: int Total use
           05  TOTAL-USE                   PIC S9(9) BINARY.
      *: int Get persistent count
           05  GETPMSG                     PIC S9(9) BINARY.
      *: int Put persistent count
           05  PUTPMSG                     PIC S9(9) BINARY.
      *: int Put1 persistent count
           05  PUT1PMSG                    PIC S9(9) BINARY.
      *: int Max depth
           05  MAXQDPTH                    PIC S9(9) BINARY.
      *: flags FLAGS
           05  FLAGS                       PIC 9(4) BINARY.
           05  FILLER                      PIC X(2).
      *: uint Get valid
           05  GETDVAL                     PIC 9(9) BINARY.
      *: elapsed Get logforce et
           05  GETJCET                     PIC 9(18) BINARY.
      *: uint Get logforce count
           05  GETJCN                      PIC 9(9) BINARY.
      *: uint Put waiting getter count
           05  PUTPWG                      PIC 9(9) BINARY.
      *: elapsed Put logforce et
           05  PUTJCET                     PIC 9(18) BINARY.
      *: uint Put logforce count
           05  PUTJCN                      PIC 9(9) BINARY.
      *: uint Put1 waiting getter count
           05  PUT1PWG                     PIC 9(9) BINARY.
      *: elapsed Put1 logforce et
           05  PUT1JCET                    PIC 9(18) BINARY.
      *: uint Put1 logforce count
           05  PUT1JCN                     PIC 9(9) BINARY.
      *: elapsed Set logforce et
           05  SETJCET                     PIC 9(18) BINARY.
      *: uint Set logforce count
           05  SETJCN                      PIC 9(9) BINARY.
      *: uint Put shared queue
           05  PUTDSQ                      PIC 9(9) BINARY.
      *: uint Put igq count
           05  PUTIGQ                      PIC 9(9) BINARY.
      *: uint Put1 igq count
           05  PUT1IGQ                     PIC 9(9) BINARY.
           05  FILLER                      PIC X(4).
      *: uint Select count
           05  SELCOUNT                    PIC 9(9) BINARY.
      *: uint Select max length
           05  SELMAXLN                    PIC 9(9) BINARY.
           05  CBEYE                       PIC X(4).
      *: elapsed Callback et
           05  CBET                        PIC 9(18) BINARY.
      *: elapsed Callback ct
           05  CBCT                        PIC 9(18) BINARY.
      *: uint Callback count
           05  CBN                         PIC 9(9) BINARY.
      *: elapsed Open suspend time
           05  OPENSUET                    PIC 9(18) BINARY.
      *: uint Open suspend count
           05  OPENSUN                     PIC 9(9) BINARY.
      *: elapsed Close suspend time
           05  CLOSESUET                   PIC 9(18) BINARY.
      *: uint Close suspend count
           05  CLOSESUN                    PIC 9(9) BINARY.
      *: uint Open nocf
           05  OPENCF0                     PIC 9(9) BINARY.
      *: uint Close nocf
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
      *: uint Cfcount
                   15  CFCOUNT             PIC 9(9) BINARY.
      *: uint Cfsync
                   15  CFSYNCN             PIC 9(9) BINARY.
      *: uint Cfsync
                   15  CFSYNCET            PIC 9(9) BINARY.
      *: uint Cfasync
                   15  CFASYNCN            PIC 9(9) BINARY.
      *: uint Cfasync
                   15  CFASYNCET           PIC 9(9) BINARY.
      *: uint Published count
           05  PUBLISHEDN                  PIC 9(9) BINARY.
           05  FILLER                      PIC X(12).
      *: elapsed Topiconsrb open
           05  TOPICOPENSRB                PIC 9(18) BINARY.
      *: elapsed Topiconsrb put
           05  TOPICPUTSRB                 PIC 9(18) BINARY.
      *: elapsed Topiconsrb put1
           05  TOPICPUT1SRB                PIC 9(18) BINARY.
      *: elapsed Topiconsrb close
           05  TOPICCLOSESRB               PIC 9(18) BINARY.
      *: uint Put delay count
           05  PUTDDLY                     PIC 9(9) BINARY.
           05  FILLER                      PIC X(4).
      *: uint Streamed msgs
           05  STREAMEDN                   PIC 9(9) BINARY.
           05  FILLER                      PIC X(4).
