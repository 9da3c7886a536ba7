      * QMAC, a section of IBM MQ for z/OS SMF records. It is found in
      * 116.0, triplet 2. Older releases write less of it.
      *: section Class 1 accounting for one connection; class 3 counts
      *+ the same work, so never add the two
       01  QMAC.
      *: id D414
           05  QMACID                      PIC 9(4) BINARY.
      *: length
           05  QMACLL                      PIC S9(4) BINARY.
      *: eyecatcher D8D4C1C3 QMAC in EBCDIC
           05  QMACEYEC                    PIC X(4).
      *: elapsed CPU in MQI calls
           05  QMACCPUT                    PIC 9(18) BINARY.
      *: uint Puts of under 100 bytes
           05  QMACPUTA                    PIC 9(9) BINARY.
      *: uint Puts of 100 to 999 bytes
           05  QMACPUTB                    PIC 9(9) BINARY.
      *: uint Puts of 1,000 to 9,999 bytes
           05  QMACPUTC                    PIC 9(9) BINARY.
      *: uint Puts of 10,000 bytes or more
           05  QMACPUTD                    PIC 9(9) BINARY.
      *: uint Gets of under 100 bytes
           05  QMACGETA                    PIC 9(9) BINARY.
      *: uint Gets of 100 to 999 bytes
           05  QMACGETB                    PIC 9(9) BINARY.
      *: uint Gets of 1,000 to 9,999 bytes
           05  QMACGETC                    PIC 9(9) BINARY.
      *: uint Gets of 10,000 bytes or more
           05  QMACGETD                    PIC 9(9) BINARY.
