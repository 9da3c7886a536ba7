      * WTAS, a section of IBM MQ for z/OS SMF records. It is found in
      * 116.1, triplet 2. Older releases write less of it.
      *: section One task's work, apart from its calls on queues, since
      *+ its last record
       01  WTAS.
      *: id F701
           05  WTASSHEX                    PIC 9(4) BINARY.
      *: length
           05  WTASLEN                     PIC S9(4) BINARY.
      *: eyecatcher E6E3C1E2 WTAS in EBCDIC
           05  WTASEYEC                    PIC X(4).
      *: clock When the task began; its bytes and the next eight are
      *+ correl in WQ
           05  WTASSTRT                    PIC 9(18) BINARY.
      *: int The ninth to twelfth bytes of the task's correlator
           05  WTASMTHR                    PIC S9(9) BINARY.
      *: int The last four bytes of the task's correlator
           05  WTASWTAS                    PIC S9(9) BINARY.
           05  WTASLATC                    PIC X(8).
           05  WTASHSHI                    PIC S9(9) BINARY.
           05  WTASNEXT                    PIC 9(9) BINARY.
      *: flags 0x20000000 the task has ended
           05  WTASFLAG                    PIC 9(9) BINARY.
      *: uint The task's WQ sections
           05  WTASWQCT                    PIC 9(9) BINARY.
      *: table wtas_latch A task's waits for one class of latch
      *: index wtas_latch latch The class of latch, less 1
           05  WTASLWET-ENTRY              OCCURS 32 TIMES.
      *: elapsed Total wait for the latch. MQ 10 is seen to fill only
      *+ the high word, which makes this 2^32 times too large; the view
      *+ latch_accounting mends it
               10  WTASLWET                PIC 9(18) BINARY.
      *: index wtas_latch latch
           05  WTASLWN-ENTRY               OCCURS 32 TIMES.
      *: int Waits for the latch
               10  WTASLWN                 PIC S9(9) BINARY.
      *: elapsed Total time of other calls
           05  WTASOTET                    PIC 9(18) BINARY.
      *: elapsed CPU in other calls
           05  WTASOTCT                    PIC 9(18) BINARY.
      *: int Other calls
           05  WTASOTN                     PIC S9(9) BINARY.
      *: elapsed The greatest total wait for one class of latch, not
      *+ the longest single wait; too large in the same way as wtaslwet
           05  WTASMLW                     PIC 9(18) BINARY.
      *: int The class of wtasmlw, from 1
           05  WTASMLWN                    PIC S9(9) BINARY.
      *: bytes Identifies the holder of the latch with the longest wait
           05  WTASLOWN                    PIC X(8).
      *: elapsed Total time of commits
           05  WTASCMET                    PIC 9(18) BINARY.
      *: elapsed CPU in commits
           05  WTASCMCT                    PIC 9(18) BINARY.
      *: int Commits
           05  WTASCMN                     PIC S9(9) BINARY.
      *: elapsed Total time of backouts
           05  WTASBAET                    PIC 9(18) BINARY.
      *: elapsed CPU in backouts
           05  WTASBACT                    PIC 9(18) BINARY.
      *: int Backouts
           05  WTASBAN                     PIC S9(9) BINARY.
           05  FILLER                      PIC X(4).
      *: elapsed Total time of log writes
           05  WTASJWET                    PIC 9(18) BINARY.
      *: uint Log writes
           05  WTASJWN                     PIC 9(9) BINARY.
      *: uint [bytes] Data logged
           05  WTASJWB                     PIC 9(9) BINARY.
      *: elapsed Total wait for log data to reach disk
           05  WTASJCET                    PIC 9(18) BINARY.
      *: uint Waits for log data to reach disk
           05  WTASJCN                     PIC 9(9) BINARY.
      *: uint Times the task was suspended
           05  WTASSUSN                    PIC 9(9) BINARY.
      *: elapsed Total time suspended
           05  WTASSUSE                    PIC 9(18) BINARY.
      *: elapsed Total time of logging for page set 0
           05  WTASPSE0                    PIC 9(18) BINARY.
      *: uint Log requests for page set 0
           05  WTASPSN0                    PIC 9(9) BINARY.
      *: elapsed Total time that the task waited for Db2 requests
           05  WTASDBET                    PIC 9(18) BINARY.
      *: elapsed Total time that server tasks spent on its Db2 requests
           05  WTASDBES                    PIC 9(18) BINARY.
      *: elapsed The task's longest wait for a Db2 request
           05  WTASDBMT                    PIC 9(18) BINARY.
      *: elapsed The longest that a server task spent on one Db2 request
           05  WTASDBMS                    PIC 9(18) BINARY.
      *: uint Db2 requests
           05  WTASDBCT                    PIC 9(9) BINARY.
      *: uint CF requests on one entry
           05  WTASCSEC                    PIC 9(9) BINARY.
      *: uint CF requests on several entries
           05  WTASCMEC                    PIC 9(9) BINARY.
      *: uint CF requests on one entry that had to be repeated
           05  WTASRSEC                    PIC 9(9) BINARY.
      *: uint CF requests on several entries that had to be repeated
           05  WTASRMEC                    PIC 9(9) BINARY.
      *: elapsed Total time of CF requests on one entry
           05  WTASSSTC                    PIC 9(18) BINARY.
      *: elapsed Total time of CF requests on several entries
           05  WTASMSTC                    PIC 9(18) BINARY.
      *: uint Reads of a shared message data set that a buffer saved
           05  WTASSMRS                    PIC 9(9) BINARY.
      *: uint Data read from shared message data sets, as recorded
           05  WTASSMRB                    PIC 9(9) BINARY.
      *: uint Data written to shared message data sets, as recorded
           05  WTASSMWB                    PIC 9(9) BINARY.
      *: uint [pages] Pages read from shared message data sets
           05  WTASSMRP                    PIC 9(9) BINARY.
      *: uint [pages] Pages written to shared message data sets
           05  WTASSMWP                    PIC 9(9) BINARY.
      *: elapsed Total wait for shared message data sets
           05  WTASSMWT                    PIC 9(18) BINARY.
      *: clock The start of the time that this record covers; it can be
      *+ hours before any work
           05  WTASINTS                    PIC 9(18) BINARY.
      *: clock The end of the time that this record covers
           05  WTASINTE                    PIC 9(18) BINARY.
      *: int Requests for a page that already exists
           05  WTASGPO                     PIC S9(9) BINARY.
      *: int Requests for a new page
           05  WTASGPN                     PIC S9(9) BINARY.
           05  WTASCQF                     PIC 9(9) BINARY.
           05  WTASCQB                     PIC 9(9) BINARY.
      *: uint The section's version
           05  WTASVER                     PIC 9(9) BINARY.
           05  FILLER                      PIC X(4).
      *: uint [bytes] Message data written to Db2
           05  WTASDBPT                    PIC 9(18) BINARY.
      *: uint [bytes] Message data read from Db2
           05  WTASDBGT                    PIC 9(18) BINARY.
      *: elapsed Time spent waiting for buffer pool latches
           05  WTASPBHW                    PIC 9(18) BINARY.
      *: elapsed Time spent holding buffer pool latches
           05  WTASPBTT                    PIC 9(18) BINARY.
      *: elapsed Total time of calls on topics
           05  WTASTPET                    PIC 9(18) BINARY.
      *: elapsed CPU in calls on topics
           05  WTASTPCT                    PIC 9(18) BINARY.
      *: uint Calls on topics
           05  WTASTPN                     PIC 9(9) BINARY.
      *: elapsed Total time of MQSUB calls
           05  WTASSUET                    PIC 9(18) BINARY.
      *: elapsed CPU in MQSUB calls
           05  WTASSUCT                    PIC 9(18) BINARY.
      *: uint MQSUB calls
           05  WTASSUN                     PIC 9(9) BINARY.
      *: uint MQSUB calls with a selector
           05  WTASSUSC                    PIC 9(9) BINARY.
      *: uint [bytes] The longest selector in an MQSUB
           05  WTASSUSL                    PIC 9(9) BINARY.
      *: elapsed Total time of MQSUBRQ calls
           05  WTASSQET                    PIC 9(18) BINARY.
      *: elapsed CPU in MQSUBRQ calls
           05  WTASSQCT                    PIC 9(18) BINARY.
      *: uint MQSUBRQ calls
           05  WTASSQN                     PIC 9(9) BINARY.
      *: elapsed Total time of MQCTL calls
           05  WTASCTET                    PIC 9(18) BINARY.
      *: elapsed CPU in MQCTL calls
           05  WTASCTCT                    PIC 9(18) BINARY.
      *: uint MQCTL calls
           05  WTASCTN                     PIC 9(9) BINARY.
      *: elapsed Total time of MQSTAT calls
           05  WTASSTET                    PIC 9(18) BINARY.
      *: elapsed CPU in MQSTAT calls
           05  WTASSTCT                    PIC 9(18) BINARY.
      *: uint MQSTAT calls
           05  WTASSTN                     PIC 9(9) BINARY.
           05  FILLER                      PIC X(4).
      *: elapsed CPU that MQCTL used in SRB mode
           05  WTASCTSR                    PIC 9(18) BINARY.
           05  FILLER                      PIC X(8).
      *: table wtas_commit_cf A task's coupling facility requests during
      *+ commits
      *: index wtas_commit_cf request The kind of request: 0 lock, 1
      *+ unlock, 2 write list control, 3 signal XCF, 4 signal CF, 5
      *+ read, 6 write, 7 start monitor, 8 stop monitor, 9 read list, 10
      *+ new, 11 move, 12 move entry, 13 delete
           05  COMMITCF                    OCCURS 20 TIMES.
      *: uint Requests
               10  COMMITCF-CFCOUNT        PIC 9(9) BINARY.
      *: uint Requests that ran synchronously
               10  COMMITCF-CFSYNCN        PIC 9(9) BINARY.
      *: uint Total time of synchronous requests, as recorded
               10  COMMITCF-CFSYNCET       PIC 9(9) BINARY.
      *: uint Requests that ran asynchronously
               10  COMMITCF-CFASYNCN       PIC 9(9) BINARY.
      *: uint Total time of asynchronous requests, as recorded
               10  COMMITCF-CFASYNCET      PIC 9(9) BINARY.
      *: table wtas_prepare_cf A task's coupling facility requests while
      *+ preparing to commit
      *: index wtas_prepare_cf request The kind of request: 0 lock, 1
      *+ unlock, 2 write list control, 3 signal XCF, 4 signal CF, 5
      *+ read, 6 write, 7 start monitor, 8 stop monitor, 9 read list, 10
      *+ new, 11 move, 12 move entry, 13 delete
           05  PREPCF                      OCCURS 20 TIMES.
      *: uint Requests
               10  PREPCF-CFCOUNT          PIC 9(9) BINARY.
      *: uint Requests that ran synchronously
               10  PREPCF-CFSYNCN          PIC 9(9) BINARY.
      *: uint Total time of synchronous requests, as recorded
               10  PREPCF-CFSYNCET         PIC 9(9) BINARY.
      *: uint Requests that ran asynchronously
               10  PREPCF-CFASYNCN         PIC 9(9) BINARY.
      *: uint Total time of asynchronous requests, as recorded
               10  PREPCF-CFASYNCET        PIC 9(9) BINARY.
           05  FILLER                      PIC X(400).
      *: elapsed Total time of requests to prepare a commit
           05  WTASPRET                    PIC 9(18) BINARY.
      *: elapsed CPU in requests to prepare a commit
           05  WTASPRCT                    PIC 9(18) BINARY.
      *: uint Requests to prepare a commit
           05  WTASPRN                     PIC 9(9) BINARY.
           05  FILLER                      PIC X(4).
      *: index wtas_latch latch
           05  WTASLMAX-ENTRY              OCCURS 32 TIMES.
      *: elapsed The longest wait for the latch
               10  WTASLMAX                PIC 9(18) BINARY.
