      * QCCT, a section of IBM MQ for z/OS SMF records. It is found in
      * 115.231, triplet 1. Older releases write less of it.
      *: section The channel initiator in one interval
       01  QCCT.
      *: id E741
           05  QCCTID                      PIC 9(4) BINARY.
      *: length
           05  QCCTLL                      PIC 9(4) BINARY.
      *: eyecatcher D8C3C3E3 QCCT in EBCDIC
           05  QCCTEYEC                    PIC X(4).
      *: text Job name
           05  QCCTJOBN                    PIC X(8).
      *: text Qsg name
           05  QCCTQSGN                    PIC X(4).
      *: uint Current chl high water
           05  QCCTNOCC                    PIC 9(9) BINARY.
      *: uint Current chl max
           05  QCCTMXCC                    PIC 9(9) BINARY.
      *: uint Active chl high water
           05  QCCTNOAC                    PIC 9(9) BINARY.
      *: uint Active chl max
           05  QCCTMXAC                    PIC 9(9) BINARY.
      *: uint Max tcp chl
           05  QCCTMXTP                    PIC 9(9) BINARY.
      *: uint Max lu62 chl
           05  QCCTMXLU                    PIC 9(9) BINARY.
      *: uint Storage usage 31
           05  QCCTSTUS                    PIC 9(9) BINARY.
      *: uint Storage usage 64
           05  QCCTSTAB                    PIC 9(18) BINARY.
      *: uint Storage limit 64
           05  QCCTSLIM                    PIC 9(18) BINARY.
