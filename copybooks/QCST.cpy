      * QCST, a section of IBM MQ for z/OS SMF records. It is found in
      * 116.10, triplet 1. Older releases write less of it.
      *: sections One channel instance in one interval
       01  QCST.
      *: id E74A
           05  QCSTID                      PIC 9(4) BINARY.
      *: length
           05  QCSTLL                      PIC 9(4) BINARY.
      *: eyecatcher D8C3E2E3 QCST in EBCDIC
           05  QCSTEYEC                    PIC X(4).
      *: clock Collection time
           05  QCSTCLTM                    PIC 9(18) BINARY.
      *: text Chl name
           05  QCSTCHNM                    PIC X(20).
      *: uint Disposition
           05  QCSTCHDP                    PIC X(1).
      *: uint Type
           05  QCSTCHTY                    PIC X(1).
      *: uint Status
           05  QCSTCHST                    PIC X(1).
      *: uint Stat setting
           05  QCSTSTCL                    PIC X(1).
      *: text Connection name
           05  QCSTCNNM                    PIC X(48).
      *: clock Start
           05  QCSTSTRT                    PIC 9(18) BINARY.
      *: clock Stop
           05  QCSTLUDT                    PIC 9(18) BINARY.
      *: clock Last msg
           05  QCSTLMST                    PIC 9(18) BINARY.
      *: uint Batchsize
           05  QCSTCBSZ                    PIC 9(9) BINARY.
      *: uint Msg all count
           05  QCSTNMSG                    PIC 9(9) BINARY.
      *: uint Msg persistent count
           05  QCSTNPMG                    PIC 9(9) BINARY.
      *: uint Batches
           05  QCSTBATC                    PIC 9(9) BINARY.
      *: uint Full batches
           05  QCSTFUBA                    PIC 9(9) BINARY.
      *: uint Buffers sent
           05  QCSTBFST                    PIC 9(9) BINARY.
      *: uint Buffers rcvd
           05  QCSTBFRC                    PIC 9(9) BINARY.
      *: uint Current shared convs
           05  QCSTCSCV                    PIC 9(9) BINARY.
      *: uint Number bytes
           05  QCSTNBYT                    PIC 9(18) BINARY.
      *: uint Number persistent bytes
           05  QCSTNPBY                    PIC 9(18) BINARY.
      *: uint Bytes sent
           05  QCSTBYST                    PIC 9(18) BINARY.
      *: uint Bytes received
           05  QCSTBYRC                    PIC 9(18) BINARY.
      *: uint Compression rate
           05  QCSTCPRA                    PIC 9(9) BINARY.
      *: uint Exit time avg
           05  QCSTETAV                    PIC 9(9) BINARY.
      *: uint none=8FFFFFFF Exit time min
           05  QCSTETMN                    PIC 9(9) BINARY.
      *: uint Exit time max
           05  QCSTETMX                    PIC 9(9) BINARY.
      *: clock Exit time max date
           05  QCSTETDT                    PIC 9(18) BINARY.
      *: uint Dns resolution time
           05  QCSTDNRT                    PIC 9(9) BINARY.
      *: uint Net time avg
           05  QCSTNTAV                    PIC 9(9) BINARY.
      *: uint none=8FFFFFFF Net time min
           05  QCSTNTMN                    PIC 9(9) BINARY.
      *: uint Net time max
           05  QCSTNTMX                    PIC 9(9) BINARY.
      *: clock Net time max date
           05  QCSTNTDT                    PIC 9(18) BINARY.
      *: text Remote qmgr or app
           05  QCSTRQMN                    PIC X(48).
      *: bytes Ssl peer serial
           05  QCSTSLSN                    PIC X(8).
      *: text Ssl certi
           05  QCSTSLCN                    PIC X(16).
      *: uint Ssl ciphersuite
           05  QCSTSLCS                    PIC 9(9) BINARY.
      *: uint Put retry count
           05  QCSTPTRC                    PIC 9(9) BINARY.
      *: uint Xmitq empty count
           05  QCSTQETC                    PIC 9(9) BINARY.
      *: uint Batch interval
           05  QCSTCBIT                    PIC 9(9) BINARY.
      *: uint Batch data limit
           05  QCSTCBDL                    PIC 9(9) BINARY.
      *: uint Dispatcher number
           05  QCSTDSPN                    PIC 9(4) BINARY.
           05  FILLER                      PIC X(6).
      *: text Remote product id
           05  QCSTRPID                    PIC X(4).
      *: text Remote product version
           05  QCSTRVER                    PIC X(8).
