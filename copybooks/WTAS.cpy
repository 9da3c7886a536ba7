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
      *: clock Correl
           05  WTASSTRT                    PIC 9(18) BINARY.
      *: int WTASMTHR
           05  WTASMTHR                    PIC S9(9) BINARY.
      *: int WTASWTAS
           05  WTASWTAS                    PIC S9(9) BINARY.
           05  WTASLATC                    PIC X(8).
           05  WTASHSHI                    PIC S9(9) BINARY.
           05  WTASNEXT                    PIC 9(9) BINARY.
      *: flags WTASFLAG
           05  WTASFLAG                    PIC 9(9) BINARY.
      *: uint Block count
           05  WTASWQCT                    PIC 9(9) BINARY.
      *: table wtas_latch A task's waits for one class of latch
      *: index wtas_latch latch The class of latch
           05  WTASLWET-ENTRY              OCCURS 32 TIMES.
      *: elapsed Latch wait time
               10  WTASLWET                PIC 9(18) BINARY.
      *: index wtas_latch latch
           05  WTASLWN-ENTRY               OCCURS 32 TIMES.
      *: int Latch wait count
               10  WTASLWN                 PIC S9(9) BINARY.
      *: elapsed Other mqi et
           05  WTASOTET                    PIC 9(18) BINARY.
      *: elapsed Other mqi ct
           05  WTASOTCT                    PIC 9(18) BINARY.
      *: int Other mqi count
           05  WTASOTN                     PIC S9(9) BINARY.
      *: elapsed Max latch wait time
           05  WTASMLW                     PIC 9(18) BINARY.
      *: int Max latch wait id
           05  WTASMLWN                    PIC S9(9) BINARY.
      *: bytes Longest latch
           05  WTASLOWN                    PIC X(8).
      *: elapsed Commit et
           05  WTASCMET                    PIC 9(18) BINARY.
      *: elapsed Commit ct
           05  WTASCMCT                    PIC 9(18) BINARY.
      *: int Commit count
           05  WTASCMN                     PIC S9(9) BINARY.
      *: elapsed Backout et
           05  WTASBAET                    PIC 9(18) BINARY.
      *: elapsed Backout ct
           05  WTASBACT                    PIC 9(18) BINARY.
      *: int Backout count
           05  WTASBAN                     PIC S9(9) BINARY.
           05  FILLER                      PIC X(4).
      *: elapsed Journal write et
           05  WTASJWET                    PIC 9(18) BINARY.
      *: uint Journal write count
           05  WTASJWN                     PIC 9(9) BINARY.
      *: uint Journal write bytes
           05  WTASJWB                     PIC 9(9) BINARY.
      *: elapsed Journal forced write et
           05  WTASJCET                    PIC 9(18) BINARY.
      *: uint Journal forced write count
           05  WTASJCN                     PIC 9(9) BINARY.
      *: uint Task suspend count
           05  WTASSUSN                    PIC 9(9) BINARY.
      *: elapsed Task suspend time
           05  WTASSUSE                    PIC 9(18) BINARY.
      *: elapsed Pageset0 log et
           05  WTASPSE0                    PIC 9(18) BINARY.
      *: uint Pageset0 log count
           05  WTASPSN0                    PIC 9(9) BINARY.
      *: elapsed Db2 elapse thread
           05  WTASDBET                    PIC 9(18) BINARY.
      *: elapsed Db2 elapse server
           05  WTASDBES                    PIC 9(18) BINARY.
      *: elapsed Db2 max elapse thread
           05  WTASDBMT                    PIC 9(18) BINARY.
      *: elapsed Db2 max elapse server
           05  WTASDBMS                    PIC 9(18) BINARY.
      *: uint Db2 request count
           05  WTASDBCT                    PIC 9(9) BINARY.
      *: uint Cf ste call count
           05  WTASCSEC                    PIC 9(9) BINARY.
      *: uint Cf stm call count
           05  WTASCMEC                    PIC 9(9) BINARY.
      *: uint Cf ste redrive count
           05  WTASRSEC                    PIC 9(9) BINARY.
      *: uint Cf stm redrive count
           05  WTASRMEC                    PIC 9(9) BINARY.
      *: elapsed Cf ste elapsed
           05  WTASSSTC                    PIC 9(18) BINARY.
      *: elapsed Cf stm elapsed
           05  WTASMSTC                    PIC 9(18) BINARY.
      *: uint Smds saved reads
           05  WTASSMRS                    PIC 9(9) BINARY.
      *: uint Smds read bytes
           05  WTASSMRB                    PIC 9(9) BINARY.
      *: uint Smds write bytes
           05  WTASSMWB                    PIC 9(9) BINARY.
      *: uint Smds read pages
           05  WTASSMRP                    PIC 9(9) BINARY.
      *: uint Smds write pages
           05  WTASSMWP                    PIC 9(9) BINARY.
      *: elapsed Smds io wait time
           05  WTASSMWT                    PIC 9(18) BINARY.
      *: clock Wtas interval start
           05  WTASINTS                    PIC 9(18) BINARY.
      *: clock Wtas interval end
           05  WTASINTE                    PIC 9(18) BINARY.
      *: int Get pages old
           05  WTASGPO                     PIC S9(9) BINARY.
      *: int Get pages new
           05  WTASGPN                     PIC S9(9) BINARY.
           05  WTASCQF                     PIC 9(9) BINARY.
           05  WTASCQB                     PIC 9(9) BINARY.
      *: uint Record version
           05  WTASVER                     PIC 9(9) BINARY.
           05  FILLER                      PIC X(4).
      *: uint Db2 bytes written
           05  WTASDBPT                    PIC 9(18) BINARY.
      *: uint Db2 bytes read
           05  WTASDBGT                    PIC 9(18) BINARY.
      *: elapsed Bufferpool latch wait
           05  WTASPBHW                    PIC 9(18) BINARY.
      *: elapsed Held bufferpool latch et
           05  WTASPBTT                    PIC 9(18) BINARY.
      *: elapsed Topic et
           05  WTASTPET                    PIC 9(18) BINARY.
      *: elapsed Topic ct
           05  WTASTPCT                    PIC 9(18) BINARY.
      *: uint Topic count
           05  WTASTPN                     PIC 9(9) BINARY.
      *: elapsed Subscribe et
           05  WTASSUET                    PIC 9(18) BINARY.
      *: elapsed Subscribe ct
           05  WTASSUCT                    PIC 9(18) BINARY.
      *: uint Subscribe count
           05  WTASSUN                     PIC 9(9) BINARY.
      *: uint Subscribe selector count
           05  WTASSUSC                    PIC 9(9) BINARY.
      *: uint Subscribe max select len
           05  WTASSUSL                    PIC 9(9) BINARY.
      *: elapsed Subreq et
           05  WTASSQET                    PIC 9(18) BINARY.
      *: elapsed Subreq ct
           05  WTASSQCT                    PIC 9(18) BINARY.
      *: uint Subreq count
           05  WTASSQN                     PIC 9(9) BINARY.
      *: elapsed Mqctl et
           05  WTASCTET                    PIC 9(18) BINARY.
      *: elapsed Mqctl ct
           05  WTASCTCT                    PIC 9(18) BINARY.
      *: uint Mqctl count
           05  WTASCTN                     PIC 9(9) BINARY.
      *: elapsed Mqstat et
           05  WTASSTET                    PIC 9(18) BINARY.
      *: elapsed Mqstat ct
           05  WTASSTCT                    PIC 9(18) BINARY.
      *: uint Mqstat count
           05  WTASSTN                     PIC 9(9) BINARY.
           05  FILLER                      PIC X(4).
      *: elapsed Mqctl cpu
           05  WTASCTSR                    PIC 9(18) BINARY.
           05  FILLER                      PIC X(8).
      *: table wtas_commit_cf A task's coupling facility requests during
      *+ commits
      *: index wtas_commit_cf request The kind of request: 0 lock, 1
      *+ unlock, 2 write list control, 3 signal XCF, 4 signal CF, 5
      *+ read, 6 write, 7 start monitor, 8 stop monitor, 9 read list, 10
      *+ new, 11 move, 12 move entry, 13 delete
           05  COMMITCF                    OCCURS 20 TIMES.
      *: uint Cfcount
               10  COMMITCF-CFCOUNT        PIC 9(9) BINARY.
      *: uint Cfsync
               10  COMMITCF-CFSYNCN        PIC 9(9) BINARY.
      *: uint Cfsync
               10  COMMITCF-CFSYNCET       PIC 9(9) BINARY.
      *: uint Cfasync
               10  COMMITCF-CFASYNCN       PIC 9(9) BINARY.
      *: uint Cfasync
               10  COMMITCF-CFASYNCET      PIC 9(9) BINARY.
      *: table wtas_prepare_cf A task's coupling facility requests while
      *+ preparing to commit
      *: index wtas_prepare_cf request The kind of request: 0 lock, 1
      *+ unlock, 2 write list control, 3 signal XCF, 4 signal CF, 5
      *+ read, 6 write, 7 start monitor, 8 stop monitor, 9 read list, 10
      *+ new, 11 move, 12 move entry, 13 delete
           05  PREPCF                      OCCURS 20 TIMES.
      *: uint Cfcount
               10  PREPCF-CFCOUNT          PIC 9(9) BINARY.
      *: uint Cfsync
               10  PREPCF-CFSYNCN          PIC 9(9) BINARY.
      *: uint Cfsync
               10  PREPCF-CFSYNCET         PIC 9(9) BINARY.
      *: uint Cfasync
               10  PREPCF-CFASYNCN         PIC 9(9) BINARY.
      *: uint Cfasync
               10  PREPCF-CFASYNCET        PIC 9(9) BINARY.
           05  FILLER                      PIC X(400).
      *: elapsed Prepare et
           05  WTASPRET                    PIC 9(18) BINARY.
      *: elapsed Prepare ct
           05  WTASPRCT                    PIC 9(18) BINARY.
      *: uint Prepare count
           05  WTASPRN                     PIC 9(9) BINARY.
           05  FILLER                      PIC X(4).
      *: index wtas_latch latch
           05  WTASLMAX-ENTRY              OCCURS 32 TIMES.
      *: elapsed Longest latch
               10  WTASLMAX                PIC 9(18) BINARY.
