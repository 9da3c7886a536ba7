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
      *: clock When the figures were collected
           05  QCSTCLTM                    PIC 9(18) BINARY.
      *: text The channel
           05  QCSTCHNM                    PIC X(20).
      *: uint Its disposition; the table code names it
           05  QCSTCHDP                    PIC X(1).
      *: uint Its type; the table code names it
           05  QCSTCHTY                    PIC X(1).
      *: uint Its state at the interval's end; the table code names it
           05  QCSTCHST                    PIC X(1).
      *: uint Its STATCHL setting, as MQ's MQMON_ number
           05  QCSTSTCL                    PIC X(1).
      *: text Its partner's address
           05  QCSTCNNM                    PIC X(48).
      *: clock When it started, to about a second
           05  QCSTSTRT                    PIC 9(18) BINARY.
      *: clock When it stopped, if it has, to about a second
           05  QCSTLUDT                    PIC 9(18) BINARY.
      *: clock When it last moved a message
           05  QCSTLMST                    PIC 9(18) BINARY.
      *: uint [messages] Its batch size
           05  QCSTCBSZ                    PIC 9(9) BINARY.
      *: uint Messages moved; for a server connection, MQI calls
           05  QCSTNMSG                    PIC 9(9) BINARY.
      *: uint Persistent messages moved
           05  QCSTNPMG                    PIC 9(9) BINARY.
      *: uint Batches
           05  QCSTBATC                    PIC 9(9) BINARY.
      *: uint Batches that were full
           05  QCSTFUBA                    PIC 9(9) BINARY.
      *: uint Transmission buffers sent
           05  QCSTBFST                    PIC 9(9) BINARY.
      *: uint Transmission buffers received
           05  QCSTBFRC                    PIC 9(9) BINARY.
      *: uint Conversations that share it
           05  QCSTCSCV                    PIC 9(9) BINARY.
      *: uint [bytes] Message data moved; 0 for a server connection
           05  QCSTNBYT                    PIC 9(18) BINARY.
      *: uint [bytes] Persistent message data moved
           05  QCSTNPBY                    PIC 9(18) BINARY.
      *: uint [bytes] Data sent
           05  QCSTBYST                    PIC 9(18) BINARY.
      *: uint [bytes] Data received
           05  QCSTBYRC                    PIC 9(18) BINARY.
      *: uint [%] The compression achieved
           05  QCSTCPRA                    PIC 9(9) BINARY.
      *: uint [microseconds] The mean time in exits
           05  QCSTETAV                    PIC 9(9) BINARY.
      *: uint none=8FFFFFFF [microseconds] The shortest time in exits
           05  QCSTETMN                    PIC 9(9) BINARY.
      *: uint [microseconds] The longest time in exits
           05  QCSTETMX                    PIC 9(9) BINARY.
      *: clock When the longest time in exits was
           05  QCSTETDT                    PIC 9(18) BINARY.
      *: uint [microseconds] The time taken to look up the partner's
      *+ name
           05  QCSTDNRT                    PIC 9(9) BINARY.
      *: uint [microseconds] The mean network round trip
           05  QCSTNTAV                    PIC 9(9) BINARY.
      *: uint none=8FFFFFFF [microseconds] The shortest network round
      *+ trip
           05  QCSTNTMN                    PIC 9(9) BINARY.
      *: uint [microseconds] The longest network round trip
           05  QCSTNTMX                    PIC 9(9) BINARY.
      *: clock When the longest round trip was
           05  QCSTNTDT                    PIC 9(18) BINARY.
      *: text The remote queue manager or application
           05  QCSTRQMN                    PIC X(48).
      *: bytes The serial number of the partner's certificate
           05  QCSTSLSN                    PIC X(8).
      *: text The user id that the partner's certificate maps to
           05  QCSTSLCN                    PIC X(16).
      *: uint The TLS cipher suite's number
           05  QCSTSLCS                    PIC 9(9) BINARY.
      *: uint Puts that were retried
           05  QCSTPTRC                    PIC 9(9) BINARY.
      *: uint Times the transmission queue was empty
           05  QCSTQETC                    PIC 9(9) BINARY.
      *: uint [milliseconds] Its batch interval
           05  QCSTCBIT                    PIC 9(9) BINARY.
      *: uint [KiB] Its limit on the data in a batch
           05  QCSTCBDL                    PIC 9(9) BINARY.
      *: uint The dispatcher that runs it
           05  QCSTDSPN                    PIC 9(4) BINARY.
           05  FILLER                      PIC X(6).
      *: text The partner's product
           05  QCSTRPID                    PIC X(4).
      *: text The partner's version
           05  QCSTRVER                    PIC X(8).
