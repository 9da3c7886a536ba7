      * QJST, a section of IBM MQ for z/OS SMF records. It is found in
      * 115.1, triplet 11. Older releases write less of it.
      *: section Log manager statistics for one interval
       01  QJST.
      *: id 0093
           05  QJSTID                      PIC 9(4) BINARY.
      *: length
           05  QJSTLL                      PIC S9(4) BINARY.
      *: eyecatcher D8D1E2E3 QJST in EBCDIC
           05  QJSTEID                     PIC X(4).
      *: int Wrt request wait
           05  QJSTWRW                     PIC S9(9) BINARY.
      *: int Wrt request nowait
           05  QJSTWRNW                    PIC S9(9) BINARY.
      *: int Wrt request force
           05  QJSTWRF                     PIC S9(9) BINARY.
      *: int Unavailable buffer count
           05  QJSTWTB                     PIC S9(9) BINARY.
      *: int Log read output buffer
           05  QJSTRBUF                    PIC S9(9) BINARY.
      *: int Log read active log
           05  QJSTRACT                    PIC S9(9) BINARY.
      *: int Log read archive log
           05  QJSTRARH                    PIC S9(9) BINARY.
      *: int Tape contention delays
           05  QJSTTVC                     PIC S9(9) BINARY.
      *: int Bsds access
           05  QJSTBSDS                    PIC S9(9) BINARY.
      *: int Active log ci
           05  QJSTBFFL                    PIC S9(9) BINARY.
      *: int Buffer writes
           05  QJSTBFWR                    PIC S9(9) BINARY.
      *: int Archive read
           05  QJSTALR                     PIC S9(9) BINARY.
      *: int Archive write
           05  QJSTALW                     PIC S9(9) BINARY.
      *: int Ci offloads
           05  QJSTCIOF                    PIC S9(9) BINARY.
      *: int Checkpoints
           05  QJSTLLCP                    PIC S9(9) BINARY.
      *: int Read delayed
           05  QJSTWUR                     PIC S9(9) BINARY.
      *: int Lookahead mount attempts
           05  QJSTLAMA                    PIC S9(9) BINARY.
      *: int Lookahead mount succeed
           05  QJSTLAMS                    PIC S9(9) BINARY.
      *: int Log request suspends
           05  QJSTLSUS                    PIC S9(9) BINARY.
      *: int Log writes
           05  QJSTLOGW                    PIC S9(9) BINARY.
      *: int Log ci
           05  QJSTCIWR                    PIC S9(9) BINARY.
      *: int Log ci serial
           05  QJSTSERW                    PIC S9(9) BINARY.
      *: int Log write threshold
           05  QJSTTHRW                    PIC S9(9) BINARY.
      *: int Log write buffer paged
           05  QJSTBPAG                    PIC S9(9) BINARY.
           05  FILLER                      PIC X(16).
      *: int Comp requests
           05  QJSTCMPREQ                  PIC S9(9) BINARY.
      *: int Comp fail
           05  QJSTCMPFAIL                 PIC S9(9) BINARY.
      *: int Comp uncompressed bytes
           05  QJSTCMPUNCMP                PIC S9(18) BINARY.
      *: int Comp compressed bytes
           05  QJSTCMPCOMP                 PIC S9(18) BINARY.
      *: int Decomp requests
           05  QJSTDECREQ                  PIC S9(9) BINARY.
      *: int Decomp fail
           05  QJSTDECFAIL                 PIC S9(9) BINARY.
      *: int Decomp uncompressed bytes
           05  QJSTDECUNCMP                PIC S9(18) BINARY.
      *: int Decomp compressed bytes
           05  QJSTDECCOMP                 PIC S9(18) BINARY.
           05  FILLER                      PIC X(96).
      *: table qjst_io Writes to the active log, by copy and size
      *: index qjst_io copy The log copy: 0 the first, 1 the second
           05  QJSTIO-COPY                 OCCURS 2 TIMES.
      *: index qjst_io kind 0 for writes of one page, 1 for writes of
      *+ several
               10  QJSTIO                  OCCURS 2 TIMES.
      *: uint Io count
                   15  QJSTIOCOUNT         PIC 9(9) BINARY.
      *: uint Io ci
                   15  QJSTIOCI            PIC 9(9) BINARY.
      *: elapsed Io total time
                   15  QJSTIOTOTIO         PIC 9(18) BINARY.
      *: elapsed Io total suspend time
                   15  QJSTIOTOTSUS        PIC 9(18) BINARY.
      *: elapsed Io max duration
                   15  QJSTIOMAXIO         PIC 9(18) BINARY.
      *: clock Io max time
                   15  QJSTIOMAXIOT        PIC 9(18) BINARY.
      *: text Io max log id
                   15  QJSTIOMAXIOL        PIC X(8).
      *: elapsed Io max suspend dur
                   15  QJSTIOMAXSUS        PIC 9(18) BINARY.
      *: clock Io max suspend time
                   15  QJSTIOMAXSUST       PIC 9(18) BINARY.
      *: text Io max suspend log id
                   15  QJSTIOMAXSUSL       PIC X(8).
      *: uint Writer idle time
           05  QJSTSLPTU                   PIC 9(18) BINARY.
      *: table qjst_iosqu The spread of log write times
      *: index qjst_iosqu copy The log copy: 0 the first, 1 the second
           05  QJSTIOSQU-ENTRY             OCCURS 2 TIMES.
      *: uint Io time sum squares 1
               10  QJSTIOSQU               PIC 9(18) BINARY.
      *: int Copy1 new logs
           05  QJSTCP1N                    PIC S9(9) BINARY.
      *: int Copy2 new logs
           05  QJSTCP2N                    PIC S9(9) BINARY.
      *: int New logs zhw capable
           05  QJSTHWC                     PIC S9(9) BINARY.
      *: int New logs zhw enabled
           05  QJSTHWE                     PIC S9(9) BINARY.
      *: int New logs encrypted
           05  QJSTENCR                    PIC S9(9) BINARY.
           05  FILLER                      PIC X(4).
      *: uint Zhl single ci write requests
           05  QJSTHLSCIW                  PIC 9(9) BINARY.
      *: uint Zhl multi ci write requests
           05  QJSTHLMCIW                  PIC 9(9) BINARY.
      *: uint Zhl cis attempted
           05  QJSTHLCICNTW                PIC 9(9) BINARY.
      *: uint Zhl single ci writes success
           05  QJSTHLSCIS                  PIC 9(9) BINARY.
      *: uint Zhl multi ci writes success
           05  QJSTHLMCIS                  PIC 9(9) BINARY.
      *: uint Zhl cis successful
           05  QJSTHLCICNTS                PIC 9(9) BINARY.
      *: uint Zhl async single ci writes
           05  QJSTHLSCIF                  PIC 9(9) BINARY.
      *: uint Zhl async multi ci writes
           05  QJSTHLMCIF                  PIC 9(9) BINARY.
      *: uint Zhl cis async
           05  QJSTHLCICNTF                PIC 9(9) BINARY.
      *: uint Single ci writes zhl conn
           05  QJSTHLSCICON                PIC 9(9) BINARY.
      *: uint Multi ci writes zhl conn
           05  QJSTHLMCICON                PIC 9(9) BINARY.
      *: uint Cis written in conn time
           05  QJSTHLCONCICNT              PIC 9(9) BINARY.
      *: uint Zhl io time single ci max
           05  QJSTHLSCIWTMAX              PIC 9(18) BINARY.
      *: uint Zhl io time single ci min
           05  QJSTHLSCIWTMIN              PIC 9(18) BINARY.
      *: uint Zhl io time single ci total
           05  QJSTHLSCIWTTOT              PIC 9(18) BINARY.
      *: uint Zhl io time multi ci max
           05  QJSTHLMCIWTMAX              PIC 9(18) BINARY.
      *: uint Zhl io time multi ci min
           05  QJSTHLMCIWTMIN              PIC 9(18) BINARY.
      *: uint Zhl io time multi ci total
           05  QJSTHLMCIWTTOT              PIC 9(18) BINARY.
      *: table qjst_hliosqu The spread of zHyperLink log write times
      *: index qjst_hliosqu copy The log copy: 0 the first, 1 the second
           05  QJSTHLIOSQU-ENTRY           OCCURS 2 TIMES.
      *: uint Zhl io time sum squares 1
               10  QJSTHLIOSQU             PIC 9(18) BINARY.
      *: uint New logs zhl capable
           05  QJSTHLC                     PIC 9(9) BINARY.
      *: uint New logs zhl enabled
           05  QJSTHLE                     PIC 9(9) BINARY.
