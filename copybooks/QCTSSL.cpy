      * QCT_SSL, a section of IBM MQ for z/OS SMF records. It is found
      * in 115.231, triplet 4. Older releases write less of it.
      *: sections One TLS task of the channel initiator in one interval
       01  QCT-SSL.
      *: uint Task number
           05  QCTTSKN                     PIC 9(9) BINARY.
      *: uint Request count
           05  QCTREQN                     PIC 9(9) BINARY.
      *: elapsed Task cpu time
           05  QCTCPTM                     PIC 9(18) BINARY.
      *: elapsed Task elapsed time
           05  QCTELTM                     PIC 9(18) BINARY.
      *: elapsed Task wait time
           05  QCTWTTM                     PIC 9(18) BINARY.
      *: clock Max ssl request time
           05  QCTLSTM                     PIC 9(18) BINARY.
      *: elapsed Max ssl request duration
           05  QCTLSDU                     PIC 9(18) BINARY.
