      * QCT_DNS, a section of IBM MQ for z/OS SMF records. It is found
      * in 115.231, triplet 5. Older releases write less of it.
      *: sections One name lookup task of the channel initiator in one
      *+ interval
       01  QCT-DNS.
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
      *: clock Max dns request time
           05  QCTLGTM                     PIC 9(18) BINARY.
      *: elapsed Max dns request duration
           05  QCTLGDU                     PIC 9(18) BINARY.
