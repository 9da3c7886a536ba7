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
      *: uint Server tasks
           05  NUMTASK                     PIC 9(9) BINARY.
      *: uint Active server tasks
           05  ACTTASK                     PIC 9(9) BINARY.
      *: uint Connect requests
           05  CONNCNT                     PIC 9(9) BINARY.
      *: uint Disconnect requests
           05  DISCCNT                     PIC 9(9) BINARY.
      *: uint Max request queue depth
           05  DHIGMAX                     PIC 9(9) BINARY.
      *: uint Db2 task abends
           05  ABNDCNT                     PIC 9(9) BINARY.
      *: uint Request requeues
           05  REQUCNT                     PIC 9(9) BINARY.
      *: uint Deadlock timeouts
           05  DEADCNT                     PIC 9(9) BINARY.
      *: uint Delete requests
           05  DELECNT                     PIC 9(9) BINARY.
      *: uint List requests
           05  LISTCNT                     PIC 9(9) BINARY.
      *: uint Read requests
           05  READCNT                     PIC 9(9) BINARY.
      *: uint Update requests
           05  UPDTCNT                     PIC 9(9) BINARY.
      *: uint Write requests
           05  WRITCNT                     PIC 9(9) BINARY.
      *: uint Scst selects
           05  SCSSEL                      PIC 9(9) BINARY.
      *: uint Scst inserts
           05  SCSINS                      PIC 9(9) BINARY.
      *: uint Scst updates
           05  SCSUPD                      PIC 9(9) BINARY.
      *: uint Scst deletes
           05  SCSDEL                      PIC 9(9) BINARY.
      *: uint Sskt selects
           05  SSKSEL                      PIC 9(9) BINARY.
      *: uint Sskt inserts
           05  SSKINS                      PIC 9(9) BINARY.
      *: uint Sskt deletes
           05  SSKDEL                      PIC 9(9) BINARY.
      *: uint Scst buff too small
           05  SCSBFTS                     PIC 9(9) BINARY.
      *: uint Scst max rows
           05  SCSMAXR                     PIC 9(9) BINARY.
           05  FILLER                      PIC X(8).
      *: elapsed Thread delete elapsed
           05  DELETCUW                    PIC 9(18) BINARY.
      *: elapsed Thread delete max
           05  DELETMXW                    PIC 9(18) BINARY.
      *: elapsed Sql delete elapsed
           05  DELESCUW                    PIC 9(18) BINARY.
      *: elapsed Sql delete max
           05  DELESMXW                    PIC 9(18) BINARY.
      *: elapsed Thread list elapsed
           05  LISTTCUW                    PIC 9(18) BINARY.
      *: elapsed Thread list max
           05  LISTTMXW                    PIC 9(18) BINARY.
      *: elapsed Sql list elapsed
           05  LISTSCUW                    PIC 9(18) BINARY.
      *: elapsed Sql list max
           05  LISTSMXW                    PIC 9(18) BINARY.
      *: elapsed Thread read elapsed
           05  READTCUW                    PIC 9(18) BINARY.
      *: elapsed Thread read max
           05  READTMXW                    PIC 9(18) BINARY.
      *: elapsed Sql read elapsed
           05  READSCUW                    PIC 9(18) BINARY.
      *: elapsed Sql read max
           05  READSMXW                    PIC 9(18) BINARY.
      *: elapsed Thread update elapsed
           05  UPDTTCUW                    PIC 9(18) BINARY.
      *: elapsed Thread update max
           05  UPDTTMXW                    PIC 9(18) BINARY.
      *: elapsed Sql update elapsed
           05  UPDTSCUW                    PIC 9(18) BINARY.
      *: elapsed Sql update max
           05  UPDTSMXW                    PIC 9(18) BINARY.
      *: elapsed Thread write elapsed
           05  WRITTCUW                    PIC 9(18) BINARY.
      *: elapsed Thread write max
           05  WRITTMXW                    PIC 9(18) BINARY.
      *: elapsed Sql write elapsed
           05  WRITSCUW                    PIC 9(18) BINARY.
      *: elapsed Sql write max
           05  WRITSMXW                    PIC 9(18) BINARY.
      *: elapsed Scst thread select elapsed
           05  SCSSTCUW                    PIC 9(18) BINARY.
      *: elapsed Scst thread select max
           05  SCSSTMXW                    PIC 9(18) BINARY.
      *: elapsed Scst sql select elapsed
           05  SCSSSCUW                    PIC 9(18) BINARY.
      *: elapsed Scst sql select max
           05  SCSSSMXW                    PIC 9(18) BINARY.
      *: elapsed Scst thread insert elapsed
           05  SCSITCUW                    PIC 9(18) BINARY.
      *: elapsed Scst thread insert max
           05  SCSITMXW                    PIC 9(18) BINARY.
      *: elapsed Scst sql insert elapsed
           05  SCSISCUW                    PIC 9(18) BINARY.
      *: elapsed Scst sql insert max
           05  SCSISMXW                    PIC 9(18) BINARY.
      *: elapsed Scst thread update elapsed
           05  SCSUTCUW                    PIC 9(18) BINARY.
      *: elapsed Scst thread update max
           05  SCSUTMXW                    PIC 9(18) BINARY.
      *: elapsed Scst sql update elapsed
           05  SCSUSCUW                    PIC 9(18) BINARY.
      *: elapsed Scst sql update max
           05  SCSUSMXW                    PIC 9(18) BINARY.
      *: elapsed Scst thread delete elapsed
           05  SCSDTCUW                    PIC 9(18) BINARY.
      *: elapsed Scst thread delete max
           05  SCSDTMXW                    PIC 9(18) BINARY.
      *: elapsed Scst sql delete elapsed
           05  SCSDSCUW                    PIC 9(18) BINARY.
      *: elapsed Scst sql delete max
           05  SCSDSMXW                    PIC 9(18) BINARY.
      *: elapsed Sskt thread select elapsed
           05  SSKSTCUW                    PIC 9(18) BINARY.
      *: elapsed Sskt thread select max
           05  SSKSTMXW                    PIC 9(18) BINARY.
      *: elapsed Sskt sql select elapsed
           05  SSKSSCUW                    PIC 9(18) BINARY.
      *: elapsed Sskt sql select max
           05  SSKSSMXW                    PIC 9(18) BINARY.
      *: elapsed Sskt thread insert elapsed
           05  SSKITCUW                    PIC 9(18) BINARY.
      *: elapsed Sskt thread insert max
           05  SSKITMXW                    PIC 9(18) BINARY.
      *: elapsed Sskt sql insert elapsed
           05  SSKISCUW                    PIC 9(18) BINARY.
      *: elapsed Sskt sql insert max
           05  SSKISMXW                    PIC 9(18) BINARY.
      *: elapsed Sskt thread update elapsed
           05  SSKDTCUW                    PIC 9(18) BINARY.
      *: elapsed Sskt thread update max
           05  SSKDTMXW                    PIC 9(18) BINARY.
      *: elapsed Sskt sql update elapsed
           05  SSKDSCUW                    PIC 9(18) BINARY.
      *: elapsed Sskt sql update max
           05  SSKDSMXW                    PIC 9(18) BINARY.
      *: uint Db2 blob selects
           05  LMSSEL                      PIC 9(9) BINARY.
      *: uint Db2 blob inserts
           05  LMSINS                      PIC 9(9) BINARY.
      *: uint Db2 blob updates
           05  LMSUPD                      PIC 9(9) BINARY.
      *: uint Db2 blob deletes
           05  LMSDEL                      PIC 9(9) BINARY.
      *: uint Db2 blob lists
           05  LMSLIS                      PIC 9(9) BINARY.
           05  FILLER                      PIC X(4).
      *: elapsed Blob thread select elapsed
           05  LMSSTCUW                    PIC 9(18) BINARY.
      *: elapsed Blob thread select max
           05  LMSSTMXW                    PIC 9(18) BINARY.
      *: elapsed Blob sql select elapsed
           05  LMSSSCUW                    PIC 9(18) BINARY.
      *: elapsed Blob sql select max
           05  LMSSSMXW                    PIC 9(18) BINARY.
      *: elapsed Blob thread insert elapsed
           05  LMSITCUW                    PIC 9(18) BINARY.
      *: elapsed Blob thread insert max
           05  LMSITMXW                    PIC 9(18) BINARY.
      *: elapsed Blob sql insert elapsed
           05  LMSISCUW                    PIC 9(18) BINARY.
      *: elapsed Blob sql insert max
           05  LMSISMXW                    PIC 9(18) BINARY.
      *: elapsed Blob thread update elapsed
           05  LMSUTCUW                    PIC 9(18) BINARY.
      *: elapsed Blob thread update max
           05  LMSUTMXW                    PIC 9(18) BINARY.
      *: elapsed Blob sql update elapsed
           05  LMSUSCUW                    PIC 9(18) BINARY.
      *: elapsed Blob sql update max
           05  LMSUSMXW                    PIC 9(18) BINARY.
      *: elapsed Blob thread delete elapsed
           05  LMSDTCUW                    PIC 9(18) BINARY.
      *: elapsed Blob thread delete max
           05  LMSDTMXW                    PIC 9(18) BINARY.
      *: elapsed Blob sql delete elapsed
           05  LMSDSCUW                    PIC 9(18) BINARY.
      *: elapsed Blob sql delete max
           05  LMSDSMXW                    PIC 9(18) BINARY.
      *: elapsed Blob thread list elapsed
           05  LMSLTCUW                    PIC 9(18) BINARY.
      *: elapsed Blob thread list max
           05  LMSLTMXW                    PIC 9(18) BINARY.
      *: elapsed Blob sql list elapsed
           05  LMSLSCUW                    PIC 9(18) BINARY.
      *: elapsed Blob sql list max
           05  LMSLSMXW                    PIC 9(18) BINARY.
