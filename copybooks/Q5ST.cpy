      * Q5ST, a section of IBM MQ for z/OS SMF records. It is found in
      * 115.2, triplet 5. Older releases write less of it.
      *: section Db2 manager statistics for one interval
       01  Q5ST.
      *: id F50F
           05  Q5STID                      PIC 9(4) BINARY.
      *: length
           05  Q5STLL                      PIC S9(4) BINARY.
      *: eyecatcher D8F5E2E3 Q5ST in EBCDIC
           05  Q5STEYEC                    PIC X(4).
      *: uint Db2 server tasks
           05  NUMTASK                     PIC 9(9) BINARY.
      *: uint Db2 server tasks that were active
           05  ACTTASK                     PIC 9(9) BINARY.
      *: uint Requests to connect to Db2
           05  CONNCNT                     PIC 9(9) BINARY.
      *: uint Requests to disconnect from Db2
           05  DISCCNT                     PIC 9(9) BINARY.
      *: uint The most requests that waited for a server task at once
           05  DHIGMAX                     PIC 9(9) BINARY.
      *: uint Abends of server tasks
           05  ABNDCNT                     PIC 9(9) BINARY.
      *: uint Requests that were queued again
           05  REQUCNT                     PIC 9(9) BINARY.
      *: uint Deadlocks and timeouts
           05  DEADCNT                     PIC 9(9) BINARY.
      *: uint Requests to delete
           05  DELECNT                     PIC 9(9) BINARY.
      *: uint Requests to list
           05  LISTCNT                     PIC 9(9) BINARY.
      *: uint Requests to read
           05  READCNT                     PIC 9(9) BINARY.
      *: uint Requests to update
           05  UPDTCNT                     PIC 9(9) BINARY.
      *: uint Requests to write
           05  WRITCNT                     PIC 9(9) BINARY.
      *: uint Selects of shared channel status
           05  SCSSEL                      PIC 9(9) BINARY.
      *: uint Inserts of shared channel status
           05  SCSINS                      PIC 9(9) BINARY.
      *: uint Updates of shared channel status
           05  SCSUPD                      PIC 9(9) BINARY.
      *: uint Deletes of shared channel status
           05  SCSDEL                      PIC 9(9) BINARY.
      *: uint Selects of shared sync keys
           05  SSKSEL                      PIC 9(9) BINARY.
      *: uint Inserts of shared sync keys
           05  SSKINS                      PIC 9(9) BINARY.
      *: uint Deletes of shared sync keys
           05  SSKDEL                      PIC 9(9) BINARY.
      *: uint Times a buffer was too small for shared channel status
           05  SCSBFTS                     PIC 9(9) BINARY.
      *: uint The most rows of shared channel status that one query gave
           05  SCSMAXR                     PIC 9(9) BINARY.
           05  FILLER                      PIC X(8).
      *: elapsed Total time that callers waited for deletes
           05  DELETCUW                    PIC 9(18) BINARY.
      *: elapsed The longest wait among deletes
           05  DELETMXW                    PIC 9(18) BINARY.
      *: elapsed Total time in SQL for deletes
           05  DELESCUW                    PIC 9(18) BINARY.
      *: elapsed The longest time in SQL among deletes
           05  DELESMXW                    PIC 9(18) BINARY.
      *: elapsed Total time that callers waited for lists
           05  LISTTCUW                    PIC 9(18) BINARY.
      *: elapsed The longest wait among lists
           05  LISTTMXW                    PIC 9(18) BINARY.
      *: elapsed Total time in SQL for lists
           05  LISTSCUW                    PIC 9(18) BINARY.
      *: elapsed The longest time in SQL among lists
           05  LISTSMXW                    PIC 9(18) BINARY.
      *: elapsed Total time that callers waited for reads
           05  READTCUW                    PIC 9(18) BINARY.
      *: elapsed The longest wait among reads
           05  READTMXW                    PIC 9(18) BINARY.
      *: elapsed Total time in SQL for reads
           05  READSCUW                    PIC 9(18) BINARY.
      *: elapsed The longest time in SQL among reads
           05  READSMXW                    PIC 9(18) BINARY.
      *: elapsed Total time that callers waited for updates
           05  UPDTTCUW                    PIC 9(18) BINARY.
      *: elapsed The longest wait among updates
           05  UPDTTMXW                    PIC 9(18) BINARY.
      *: elapsed Total time in SQL for updates
           05  UPDTSCUW                    PIC 9(18) BINARY.
      *: elapsed The longest time in SQL among updates
           05  UPDTSMXW                    PIC 9(18) BINARY.
      *: elapsed Total time that callers waited for writes
           05  WRITTCUW                    PIC 9(18) BINARY.
      *: elapsed The longest wait among writes
           05  WRITTMXW                    PIC 9(18) BINARY.
      *: elapsed Total time in SQL for writes
           05  WRITSCUW                    PIC 9(18) BINARY.
      *: elapsed The longest time in SQL among writes
           05  WRITSMXW                    PIC 9(18) BINARY.
      *: elapsed Total time that callers waited for selects of shared
      *+ channel status
           05  SCSSTCUW                    PIC 9(18) BINARY.
      *: elapsed The longest wait among selects of shared channel status
           05  SCSSTMXW                    PIC 9(18) BINARY.
      *: elapsed Total time in SQL for selects of shared channel status
           05  SCSSSCUW                    PIC 9(18) BINARY.
      *: elapsed The longest time in SQL among selects of shared channel
      *+ status
           05  SCSSSMXW                    PIC 9(18) BINARY.
      *: elapsed Total time that callers waited for inserts of shared
      *+ channel status
           05  SCSITCUW                    PIC 9(18) BINARY.
      *: elapsed The longest wait among inserts of shared channel status
           05  SCSITMXW                    PIC 9(18) BINARY.
      *: elapsed Total time in SQL for inserts of shared channel status
           05  SCSISCUW                    PIC 9(18) BINARY.
      *: elapsed The longest time in SQL among inserts of shared channel
      *+ status
           05  SCSISMXW                    PIC 9(18) BINARY.
      *: elapsed Total time that callers waited for updates of shared
      *+ channel status
           05  SCSUTCUW                    PIC 9(18) BINARY.
      *: elapsed The longest wait among updates of shared channel status
           05  SCSUTMXW                    PIC 9(18) BINARY.
      *: elapsed Total time in SQL for updates of shared channel status
           05  SCSUSCUW                    PIC 9(18) BINARY.
      *: elapsed The longest time in SQL among updates of shared channel
      *+ status
           05  SCSUSMXW                    PIC 9(18) BINARY.
      *: elapsed Total time that callers waited for deletes of shared
      *+ channel status
           05  SCSDTCUW                    PIC 9(18) BINARY.
      *: elapsed The longest wait among deletes of shared channel status
           05  SCSDTMXW                    PIC 9(18) BINARY.
      *: elapsed Total time in SQL for deletes of shared channel status
           05  SCSDSCUW                    PIC 9(18) BINARY.
      *: elapsed The longest time in SQL among deletes of shared channel
      *+ status
           05  SCSDSMXW                    PIC 9(18) BINARY.
      *: elapsed Total time that callers waited for selects of shared
      *+ sync keys
           05  SSKSTCUW                    PIC 9(18) BINARY.
      *: elapsed The longest wait among selects of shared sync keys
           05  SSKSTMXW                    PIC 9(18) BINARY.
      *: elapsed Total time in SQL for selects of shared sync keys
           05  SSKSSCUW                    PIC 9(18) BINARY.
      *: elapsed The longest time in SQL among selects of shared sync
      *+ keys
           05  SSKSSMXW                    PIC 9(18) BINARY.
      *: elapsed Total time that callers waited for inserts of shared
      *+ sync keys
           05  SSKITCUW                    PIC 9(18) BINARY.
      *: elapsed The longest wait among inserts of shared sync keys
           05  SSKITMXW                    PIC 9(18) BINARY.
      *: elapsed Total time in SQL for inserts of shared sync keys
           05  SSKISCUW                    PIC 9(18) BINARY.
      *: elapsed The longest time in SQL among inserts of shared sync
      *+ keys
           05  SSKISMXW                    PIC 9(18) BINARY.
      *: elapsed Total time that callers waited for deletes of shared
      *+ sync keys
           05  SSKDTCUW                    PIC 9(18) BINARY.
      *: elapsed The longest wait among deletes of shared sync keys
           05  SSKDTMXW                    PIC 9(18) BINARY.
      *: elapsed Total time in SQL for deletes of shared sync keys
           05  SSKDSCUW                    PIC 9(18) BINARY.
      *: elapsed The longest time in SQL among deletes of shared sync
      *+ keys
           05  SSKDSMXW                    PIC 9(18) BINARY.
      *: uint Selects of large messages
           05  LMSSEL                      PIC 9(9) BINARY.
      *: uint Inserts of large messages
           05  LMSINS                      PIC 9(9) BINARY.
      *: uint Updates of large messages
           05  LMSUPD                      PIC 9(9) BINARY.
      *: uint Deletes of large messages
           05  LMSDEL                      PIC 9(9) BINARY.
      *: uint Lists of large messages
           05  LMSLIS                      PIC 9(9) BINARY.
           05  FILLER                      PIC X(4).
      *: elapsed Total time that callers waited for selects of large
      *+ messages
           05  LMSSTCUW                    PIC 9(18) BINARY.
      *: elapsed The longest wait among selects of large messages
           05  LMSSTMXW                    PIC 9(18) BINARY.
      *: elapsed Total time in SQL for selects of large messages
           05  LMSSSCUW                    PIC 9(18) BINARY.
      *: elapsed The longest time in SQL among selects of large messages
           05  LMSSSMXW                    PIC 9(18) BINARY.
      *: elapsed Total time that callers waited for inserts of large
      *+ messages
           05  LMSITCUW                    PIC 9(18) BINARY.
      *: elapsed The longest wait among inserts of large messages
           05  LMSITMXW                    PIC 9(18) BINARY.
      *: elapsed Total time in SQL for inserts of large messages
           05  LMSISCUW                    PIC 9(18) BINARY.
      *: elapsed The longest time in SQL among inserts of large messages
           05  LMSISMXW                    PIC 9(18) BINARY.
      *: elapsed Total time that callers waited for updates of large
      *+ messages
           05  LMSUTCUW                    PIC 9(18) BINARY.
      *: elapsed The longest wait among updates of large messages
           05  LMSUTMXW                    PIC 9(18) BINARY.
      *: elapsed Total time in SQL for updates of large messages
           05  LMSUSCUW                    PIC 9(18) BINARY.
      *: elapsed The longest time in SQL among updates of large messages
           05  LMSUSMXW                    PIC 9(18) BINARY.
      *: elapsed Total time that callers waited for deletes of large
      *+ messages
           05  LMSDTCUW                    PIC 9(18) BINARY.
      *: elapsed The longest wait among deletes of large messages
           05  LMSDTMXW                    PIC 9(18) BINARY.
      *: elapsed Total time in SQL for deletes of large messages
           05  LMSDSCUW                    PIC 9(18) BINARY.
      *: elapsed The longest time in SQL among deletes of large messages
           05  LMSDSMXW                    PIC 9(18) BINARY.
      *: elapsed Total time that callers waited for lists of large
      *+ messages
           05  LMSLTCUW                    PIC 9(18) BINARY.
      *: elapsed The longest wait among lists of large messages
           05  LMSLTMXW                    PIC 9(18) BINARY.
      *: elapsed Total time in SQL for lists of large messages
           05  LMSLSCUW                    PIC 9(18) BINARY.
      *: elapsed The longest time in SQL among lists of large messages
           05  LMSLSMXW                    PIC 9(18) BINARY.
