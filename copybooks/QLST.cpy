      * QLST, a section of IBM MQ for z/OS SMF records. It is found in
      * 115.2, triplet 4. Older releases write less of it.
      *: section Lock manager statistics for one interval
       01  QLST.
      *: id D30F
           05  QLSTID                      PIC 9(4) BINARY.
      *: length
           05  QLSTLL                      PIC S9(4) BINARY.
      *: eyecatcher D8D3E2E3 QLST in EBCDIC
           05  QLSTEYEC                    PIC X(4).
      *: uint Requests for a lock
           05  QLSTGETL                    PIC 9(9) BINARY.
      *: uint Requests for a lock that was already held
           05  QLSTHLDL                    PIC 9(9) BINARY.
      *: uint Requests to release a lock
           05  QLSTRELL                    PIC 9(9) BINARY.
           05  FILLER                      PIC X(12).
