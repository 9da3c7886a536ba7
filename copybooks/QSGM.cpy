      * QSGM, a section of IBM MQ for z/OS SMF records. It is found in
      * 115.6, triplet 1. Older releases write less of it.
      *: sections The storage that one place in MQ holds by GETMAIN
       01  QSGM.
      *: id E20D
           05  QSGMID                      PIC 9(4) BINARY.
      *: length
           05  QSGMLL                      PIC 9(4) BINARY.
      *: eyecatcher D8E2C7D4 QSGM in EBCDIC
           05  QSGMEYEC                    PIC X(4).
      *: int [bytes] Storage held
           05  QSGMLVTOT                   PIC S9(9) BINARY.
      *: int How much of it is new since the record before, as recorded
           05  QSGMLVNEW                   PIC S9(9) BINARY.
      *: int [bytes] The largest request
           05  QSGMLVMAX                   PIC S9(9) BINARY.
      *: int [bytes] The smallest request
           05  QSGMLVMIN                   PIC S9(9) BINARY.
      *: int Requests
           05  QSGMCOUNT                   PIC S9(9) BINARY.
      *: uint MQ's class for the storage
           05  QSGMSCLS                    PIC X(1).
           05  FILLER                      PIC X(3).
      *: text The module that asked for it
           05  QSGMCSECT                   PIC X(8).
      *: int [bytes] The place in that module
           05  QSGMOFFSET                  PIC S9(9) BINARY.
           05  FILLER                      PIC X(4).
