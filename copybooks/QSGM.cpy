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
      *: int Length total
           05  QSGMLVTOT                   PIC S9(9) BINARY.
      *: int New records
           05  QSGMLVNEW                   PIC S9(9) BINARY.
      *: int Length max
           05  QSGMLVMAX                   PIC S9(9) BINARY.
      *: int Length min
           05  QSGMLVMIN                   PIC S9(9) BINARY.
      *: int Requests
           05  QSGMCOUNT                   PIC S9(9) BINARY.
      *: uint Storage class
           05  QSGMSCLS                    PIC X(1).
           05  FILLER                      PIC X(3).
      *: text Csect
           05  QSGMCSECT                   PIC X(8).
      *: int Csect offset
           05  QSGMOFFSET                  PIC S9(9) BINARY.
           05  FILLER                      PIC X(4).
