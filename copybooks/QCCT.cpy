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
      *: text The channel initiator's job
           05  QCCTJOBN                    PIC X(8).
      *: text The queue sharing group
           05  QCCTQSGN                    PIC X(4).
      *: uint The most current channels in the interval
           05  QCCTNOCC                    PIC 9(9) BINARY.
      *: uint The limit on current channels
           05  QCCTMXCC                    PIC 9(9) BINARY.
      *: uint The most active channels in the interval
           05  QCCTNOAC                    PIC 9(9) BINARY.
      *: uint The limit on active channels
           05  QCCTMXAC                    PIC 9(9) BINARY.
      *: uint The limit on TCP/IP channels
           05  QCCTMXTP                    PIC 9(9) BINARY.
      *: uint The limit on LU 6.2 channels
           05  QCCTMXLU                    PIC 9(9) BINARY.
      *: uint [MiB] 31-bit storage in use
           05  QCCTSTUS                    PIC 9(9) BINARY.
      *: uint [MiB] 64-bit storage in use
           05  QCCTSTAB                    PIC 9(18) BINARY.
      *: uint [MiB] The limit on 64-bit storage; 17592186040320 seems to
      *+ mean none
           05  QCCTSLIM                    PIC 9(18) BINARY.
