      * QCT_DSP, a section of IBM MQ for z/OS SMF records. It is found
      * in 115.231, triplet 2. Older releases write less of it.
      *: sections One dispatcher task of the channel initiator in one
      *+ interval
       01  QCT-DSP.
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
      *: uint Task channel count
           05  QCTCHLN                     PIC 9(9) BINARY.
