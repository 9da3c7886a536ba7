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
      *: uint Pools of fixed-size blocks created
           05  QSSTGPLF                    PIC 9(9) BINARY.
      *: uint Pools of fixed-size blocks given back
           05  QSSTFPLF                    PIC 9(9) BINARY.
      *: uint Segments of fixed-size pools freed
           05  QSSTFREF                    PIC 9(9) BINARY.
      *: uint Times a fixed-size pool grew by a segment
           05  QSSTEXPF                    PIC 9(9) BINARY.
      *: uint Times a fixed-size pool shrank by a segment
           05  QSSTCONF                    PIC 9(9) BINARY.
      *: uint Pools of variable-size blocks created
           05  QSSTGPLV                    PIC 9(9) BINARY.
      *: uint Pools of variable-size blocks given back
           05  QSSTFPLV                    PIC 9(9) BINARY.
      *: uint Segments of variable-size pools freed
           05  QSSTFREV                    PIC 9(9) BINARY.
      *: uint Times a variable-size pool grew by a segment
           05  QSSTEXPV                    PIC 9(9) BINARY.
      *: uint Times a variable-size pool shrank by a segment
           05  QSSTCONV                    PIC 9(9) BINARY.
      *: uint GETMAIN requests
           05  QSSTGETM                    PIC 9(9) BINARY.
      *: uint FREEMAIN requests
           05  QSSTFREM                    PIC 9(9) BINARY.
      *: uint Storage requests that failed
           05  QSSTRCNZ                    PIC 9(9) BINARY.
      *: uint Times MQ shrank its pools because storage was short
           05  QSSTCONT                    PIC 9(9) BINARY.
      *: uint Times storage was critically short
           05  QSSTCRIT                    PIC 9(9) BINARY.
      *: uint Abends for want of storage
           05  QSSTABND                    PIC 9(9) BINARY.
           05  FILLER                      PIC X(8).
