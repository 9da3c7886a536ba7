      * QCT_SSL, a section of IBM MQ for z/OS SMF records. It is found
      * in 115.231, triplet 4. Older releases write less of it.
      *: sections One TLS task of the channel initiator in one interval
       01  QCT-SSL.
      *: uint The task's address; position is its number
           05  QCTTSKN                     PIC 9(9) BINARY.
      *: uint Requests that the task served
           05  QCTREQN                     PIC 9(9) BINARY.
      *: elapsed The task's CPU; it can slightly exceed its busy time
           05  QCTCPTM                     PIC 9(18) BINARY.
      *: elapsed Time that the task was busy
           05  QCTELTM                     PIC 9(18) BINARY.
      *: elapsed Time that the task waited for work
           05  QCTWTTM                     PIC 9(18) BINARY.
      *: clock When the longest request was made
           05  QCTLSTM                     PIC 9(18) BINARY.
      *: elapsed The longest request
           05  QCTLSDU                     PIC 9(18) BINARY.
