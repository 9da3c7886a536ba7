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
      *: uint Pageset
           05  QIS1PSNO                    PIC 9(9) BINARY.
      *: uint Bufferpool
           05  QIS1BPNO                    PIC 9(9) BINARY.
      *: uint Total pages
           05  QIS1TOPG                    PIC 9(9) BINARY.
      *: uint Unused pages
           05  QIS1UNPG                    PIC 9(9) BINARY.
      *: uint Persistent pages
           05  QIS1PPG                     PIC 9(9) BINARY.
      *: uint Nonpersistent pages
           05  QIS1NPPG                    PIC 9(9) BINARY.
      *: uint Full count
           05  QIS1FULL                    PIC 9(9) BINARY.
      *: uint Put cursor high
           05  QIS1PCHI                    PIC 9(9) BINARY.
      *: uint Page write io
           05  QIS1DWPN                    PIC 9(9) BINARY.
      *: uint Pages written
           05  QIS1DWPP                    PIC 9(9) BINARY.
      *: elapsed Page write io time
           05  QIS1DWPT                    PIC 9(18) BINARY.
      *: uint Imw pages io
           05  QIS1IMWN                    PIC 9(9) BINARY.
      *: uint Imw pages
           05  QIS1IMWP                    PIC 9(9) BINARY.
      *: elapsed Imw pages io time
           05  QIS1IMWT                    PIC 9(18) BINARY.
      *: uint Pages read io
           05  QIS1GETN                    PIC 9(9) BINARY.
      *: uint Pages read
           05  QIS1GETP                    PIC 9(9) BINARY.
      *: elapsed Pages read io time
           05  QIS1GETT                    PIC 9(18) BINARY.
      *: uint Checkpoint pages written
           05  QIS1CKPP                    PIC 9(9) BINARY.
      *: uint Expansions
           05  QIS1EXPN                    PIC 9(4) BINARY.
      *: uint Stripes
           05  QIS1STRN                    PIC X(1).
      *: uint Expansion method
           05  QIS1EXPM                    PIC X(1).
      *: uint Pageset status
           05  QIS1STAT                    PIC X(1).
           05  FILLER                      PIC X(3).
      *: flags QIS1FLAG
           05  QIS1FLAG                    PIC 9(9) BINARY.
