      * QSST, a section of IBM MQ for z/OS SMF records. It is found in
      * 115.1, triplet 9. Older releases write less of it.
      *: section Storage manager statistics for one interval
       01  QSST.
      *: id 003C
           05  QSSTID                      PIC 9(4) BINARY.
      *: length
           05  QSSTLEN                     PIC S9(4) BINARY.
      *: eyecatcher D8E2E2E3 QSST in EBCDIC
           05  QSSTDESC                    PIC X(4).
      *: uint Fixed pools alloc
           05  QSSTGPLF                    PIC 9(9) BINARY.
      *: uint Fixed pools freed
           05  QSSTFPLF                    PIC 9(9) BINARY.
      *: uint Fixed pools seg freed
           05  QSSTFREF                    PIC 9(9) BINARY.
      *: uint Fixed pools seg expand
           05  QSSTEXPF                    PIC 9(9) BINARY.
      *: uint Fixed pools seg contract
           05  QSSTCONF                    PIC 9(9) BINARY.
      *: uint Var pools alloc
           05  QSSTGPLV                    PIC 9(9) BINARY.
      *: uint Var pools freed
           05  QSSTFPLV                    PIC 9(9) BINARY.
      *: uint Var pools seg freed
           05  QSSTFREV                    PIC 9(9) BINARY.
      *: uint Var pools seg expand
           05  QSSTEXPV                    PIC 9(9) BINARY.
      *: uint Var pools seg contract
           05  QSSTCONV                    PIC 9(9) BINARY.
      *: uint Getmain count
           05  QSSTGETM                    PIC 9(9) BINARY.
      *: uint Freemain count
           05  QSSTFREM                    PIC 9(9) BINARY.
      *: uint Nonzero return code
           05  QSSTRCNZ                    PIC 9(9) BINARY.
      *: uint Sos contractions
           05  QSSTCONT                    PIC 9(9) BINARY.
      *: uint Sos set
           05  QSSTCRIT                    PIC 9(9) BINARY.
      *: uint Sos abend
           05  QSSTABND                    PIC 9(9) BINARY.
           05  FILLER                      PIC X(8).
