      * QWHS, a section of IBM MQ for z/OS SMF records. It is found in
      * the product section of most records. Older releases write less
      * of it.
      *: section The standard header: when a record was made, its number
      *+ and its interval
       01  QWHS.
      *: length
           05  QWHSLEN                     PIC 9(4) BINARY.
      *: id 01
           05  QWHSTYP                     PIC X(1).
      *: uint QWHSRMID
           05  QWHSRMID                    PIC X(1).
      *: int QWHSIID
           05  QWHSIID                     PIC S9(4) BINARY.
      *: uint QWHSNSDA
           05  QWHSNSDA                    PIC X(1).
      *: uint QWHSRN
           05  QWHSRN                      PIC X(1).
           05  QWHSACE                     PIC 9(9) BINARY.
      *: text QWHSSSID
           05  QWHSSSID                    PIC X(4).
      *: clock QWHSSTCK
           05  QWHSSTCK                    PIC 9(18) BINARY.
      *: uint QWHSISEQ
           05  QWHSISEQ                    PIC 9(9) BINARY.
      *: uint QWHSWSEQ
           05  QWHSWSEQ                    PIC 9(9) BINARY.
      *: flags QWHSFLAG1
           05  QWHSFLAG1                   PIC X(1).
      *: uint QWHSFLAG2
           05  QWHSFLAG2                   PIC X(1).
      *: uint QWHSFLAG3
           05  QWHSFLAG3                   PIC X(1).
      *: uint QWHSFLAG4
           05  QWHSFLAG4                   PIC X(1).
      *: local-clock QWHSTIME
           05  QWHSTIME                    PIC 9(18) BINARY.
      *: interval QWHSDURN
           05  QWHSDURN                    PIC 9(18) BINARY.
