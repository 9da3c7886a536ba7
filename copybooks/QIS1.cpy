      * QIS1, a section of IBM MQ for z/OS SMF records. It is found in
      * 115.201, triplet 1. Older releases write less of it.
      *: sections One page set in one interval
       01  QIS1.
      *: id C927
           05  QIS1ID                      PIC 9(4) BINARY.
      *: length
           05  QIS1LL                      PIC 9(4) BINARY.
      *: eyecatcher D8C9E2F1 QIS1 in EBCDIC
           05  QIS1EYEC                    PIC X(4).
      *: uint The page set
           05  QIS1PSNO                    PIC 9(9) BINARY.
      *: uint Its buffer pool
           05  QIS1BPNO                    PIC 9(9) BINARY.
      *: uint [pages] Its size
           05  QIS1TOPG                    PIC 9(9) BINARY.
      *: uint [pages] Unused space at the interval's end
           05  QIS1UNPG                    PIC 9(9) BINARY.
      *: uint [pages] Space that holds persistent data
           05  QIS1PPG                     PIC 9(9) BINARY.
      *: uint [pages] Space that holds non-persistent data
           05  QIS1NPPG                    PIC 9(9) BINARY.
      *: uint Times it was full
           05  QIS1FULL                    PIC 9(9) BINARY.
      *: uint The highest page at which puts have looked for space
           05  QIS1PCHI                    PIC 9(9) BINARY.
      *: uint Background writes
           05  QIS1DWPN                    PIC 9(9) BINARY.
      *: uint [pages] Pages in background writes
           05  QIS1DWPP                    PIC 9(9) BINARY.
      *: elapsed Total time of background writes
           05  QIS1DWPT                    PIC 9(18) BINARY.
      *: uint Writes that a task waited for
           05  QIS1IMWN                    PIC 9(9) BINARY.
      *: uint [pages] Pages in writes that a task waited for
           05  QIS1IMWP                    PIC 9(9) BINARY.
      *: elapsed Total time of writes that a task waited for
           05  QIS1IMWT                    PIC 9(18) BINARY.
      *: uint Reads
           05  QIS1GETN                    PIC 9(9) BINARY.
      *: uint [pages] Pages read
           05  QIS1GETP                    PIC 9(9) BINARY.
      *: elapsed Total time of reads
           05  QIS1GETT                    PIC 9(18) BINARY.
      *: uint [pages] Pages written at checkpoints
           05  QIS1CKPP                    PIC 9(9) BINARY.
      *: uint Times it has expanded, probably since the queue manager
      *+ started
           05  QIS1EXPN                    PIC 9(4) BINARY.
      *: uint Its stripes
           05  QIS1STRN                    PIC X(1).
      *: uint How it expands; the table code gives the probable names
           05  QIS1EXPM                    PIC X(1).
      *: uint Its state; the table code gives the probable names
           05  QIS1STAT                    PIC X(1).
           05  FILLER                      PIC X(3).
      *: flags 0x80000000 expanded, 0x40000000 encrypted
           05  QIS1FLAG                    PIC 9(9) BINARY.
