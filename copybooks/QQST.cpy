      * QQST, a section of IBM MQ for z/OS SMF records. It is found in
      * 115.216, triplet 1, from MQ 9.3 on. Older releases write less of
      * it.
      *: sections One queue in one interval
       01  QQST.
           05  QQSTID                      PIC 9(4) BINARY.
      *: length
           05  QQSTLL                      PIC 9(4) BINARY.
      *: eyecatcher D8D8E2E3 QQST in EBCDIC
           05  QQSTEYEC                    PIC X(4).
      *: text The queue
           05  QQSTQNAM                    PIC X(48).
      *: flags 0x80000000 shared, 0x40000000 partial record, 0x20000000
      *+ uncommitted changes
           05  QQSTFLAG                    PIC 9(9) BINARY.
      *: int none=FFFF Its page set, if it has one
           05  QQSTPSID                    PIC S9(4) BINARY.
      *: int none=FFFF Its buffer pool, if it has one
           05  QQSTBPID                    PIC S9(4) BINARY.
      *: text The queue sharing group
           05  QQSTQSGN                    PIC X(4).
      *: text Its CF structure, if it is shared
           05  QQSTCFST                    PIC X(12).
      *: int [messages] Its depth at the interval's end; 0 in a shared
      *+ queue's partial record
           05  QQSTDPTH                    PIC S9(9) BINARY.
      *: uint Handles open for output at the interval's end
           05  QQSTOPCT                    PIC 9(9) BINARY.
      *: uint Handles open for input at the interval's end
           05  QQSTIPCT                    PIC 9(9) BINARY.
      *: uint [seconds] The age of its oldest message; 0 in a partial
      *+ record
           05  QQSTMAGE                    PIC 9(9) BINARY.
      *: uint [microseconds] MQ's short-term mean of time on the queue
           05  QQSTQTST                    PIC 9(9) BINARY.
      *: uint [microseconds] MQ's long-term mean of time on the queue
           05  QQSTQTLT                    PIC 9(9) BINARY.
      *: clock When a message was last put
           05  QQSTLPUT                    PIC 9(18) BINARY.
      *: clock When a message was last got
           05  QQSTLGET                    PIC 9(18) BINARY.
      *: uint [messages] The greatest depth that this queue manager saw
           05  QQSTDPHI                    PIC 9(9) BINARY.
      *: uint [messages] The least depth that this queue manager saw
           05  QQSTDPLO                    PIC 9(9) BINARY.
      *: uint Messages put by MQPUT
           05  QQSTPUTS                    PIC 9(18) BINARY.
      *: uint Messages put by MQPUT1
           05  QQSTPUT1                    PIC 9(18) BINARY.
      *: uint Non-persistent messages put by MQPUT
           05  QQSTNPPT                    PIC 9(18) BINARY.
      *: uint Persistent messages put by MQPUT
           05  QQSTPPT                     PIC 9(18) BINARY.
      *: uint Non-persistent messages put by MQPUT1
           05  QQSTNPP1                    PIC 9(18) BINARY.
      *: uint Persistent messages put by MQPUT1
           05  QQSTPP1                     PIC 9(18) BINARY.
      *: uint [bytes] Data put by MQPUT
           05  QQSTPUTB                    PIC 9(18) BINARY.
      *: uint [bytes] Data put by MQPUT1
           05  QQSTPT1B                    PIC 9(18) BINARY.
      *: uint [bytes] Non-persistent data put by MQPUT
           05  QQSTNPPB                    PIC 9(18) BINARY.
      *: uint [bytes] Persistent data put by MQPUT
           05  QQSTPPB                     PIC 9(18) BINARY.
      *: uint [bytes] Non-persistent data put by MQPUT1
           05  QQSTNP1B                    PIC 9(18) BINARY.
      *: uint [bytes] Persistent data put by MQPUT1
           05  QQSTP1B                     PIC 9(18) BINARY.
      *: uint MQPUT calls that failed
           05  QQSTFLPT                    PIC 9(18) BINARY.
      *: uint MQPUT1 calls that failed
           05  QQSTFLP1                    PIC 9(18) BINARY.
      *: uint Messages put straight to a waiting getter
           05  QQSTFPTC                    PIC 9(18) BINARY.
      *: uint [bytes] Data put straight to a waiting getter
           05  QQSTFPTB                    PIC 9(18) BINARY.
      *: uint Messages copied to a streaming queue
           05  QQSTSTRM                    PIC 9(18) BINARY.
      *: uint [bytes] The smallest message put
           05  QQSTMSMI                    PIC 9(18) BINARY.
      *: uint [bytes] The largest message put
           05  QQSTMSMA                    PIC 9(18) BINARY.
      *: uint [bytes] The mean size of messages put
           05  QQSTMSAV                    PIC 9(18) BINARY.
      *: uint Messages got
           05  QQSTGETS                    PIC 9(18) BINARY.
      *: uint Non-persistent messages got
           05  QQSTNPDG                    PIC 9(18) BINARY.
      *: uint Persistent messages got
           05  QQSTPDG                     PIC 9(18) BINARY.
      *: uint [bytes] Data got
           05  QQSTGETB                    PIC 9(18) BINARY.
      *: uint [bytes] Non-persistent data got
           05  QQSTNPDB                    PIC 9(18) BINARY.
      *: uint [bytes] Persistent data got
           05  QQSTPDB                     PIC 9(18) BINARY.
      *: uint Messages browsed
           05  QQSTBRWS                    PIC 9(18) BINARY.
      *: uint Non-persistent messages browsed
           05  QQSTNPBR                    PIC 9(18) BINARY.
      *: uint Persistent messages browsed
           05  QQSTPBR                     PIC 9(18) BINARY.
      *: uint [bytes] Data browsed
           05  QQSTBRWB                    PIC 9(18) BINARY.
      *: uint [bytes] Non-persistent data browsed
           05  QQSTNPBB                    PIC 9(18) BINARY.
      *: uint [bytes] Persistent data browsed
           05  QQSTPBB                     PIC 9(18) BINARY.
      *: uint Destructive gets that failed
           05  QQSTFLGT                    PIC 9(18) BINARY.
      *: uint Destructive gets that found no message
           05  QQSTNMAG                    PIC 9(18) BINARY.
      *: uint Destructive gets that failed because the message was too
      *+ long
           05  QQSTTMFG                    PIC 9(18) BINARY.
      *: uint Browses that failed
           05  QQSTFLBR                    PIC 9(18) BINARY.
      *: uint Browses that found no message
           05  QQSTNMAB                    PIC 9(18) BINARY.
      *: uint Browses that failed because the message was too long
           05  QQSTTMFB                    PIC 9(18) BINARY.
      *: uint Destructive gets that waited and then failed
           05  QQSTFLGW                    PIC 9(18) BINARY.
      *: uint Destructive gets that waited and were tried again
           05  QQSTRDGW                    PIC 9(18) BINARY.
      *: uint Browses that waited and then failed
           05  QQSTFLBW                    PIC 9(18) BINARY.
      *: uint Browses that waited and were tried again
           05  QQSTRDBW                    PIC 9(18) BINARY.
      *: uint Destructive gets that set a signal
           05  QQSTSAGT                    PIC 9(18) BINARY.
      *: uint Browses that set a signal
           05  QQSTSABR                    PIC 9(18) BINARY.
      *: uint The most handles open for input
           05  QQSTIPHI                    PIC 9(9) BINARY.
      *: uint The fewest handles open for input
           05  QQSTIPLO                    PIC 9(9) BINARY.
      *: uint The most handles open for output
           05  QQSTOPHI                    PIC 9(9) BINARY.
      *: uint The fewest handles open for output
           05  QQSTOPLO                    PIC 9(9) BINARY.
      *: uint MQOPEN calls
           05  QQSTOPEN                    PIC 9(18) BINARY.
      *: uint MQCLOSE calls
           05  QQSTCLOS                    PIC 9(18) BINARY.
      *: uint MQINQ calls
           05  QQSTINQR                    PIC 9(18) BINARY.
      *: uint MQSET calls
           05  QQSTSET                     PIC 9(18) BINARY.
      *: uint Expired messages removed
           05  QQSTEXPR                    PIC 9(18) BINARY.
      *: uint Puts backed out
           05  QQSTRBPT                    PIC 9(18) BINARY.
      *: uint Gets backed out
           05  QQSTRBGT                    PIC 9(18) BINARY.
      *: uint Puts that passed OpenTelemetry context on
           05  QQSTOCPA                    PIC 9(18) BINARY.
      *: uint Gets that passed OpenTelemetry context on
           05  QQSTOCGA                    PIC 9(18) BINARY.
      *: uint Puts on which OpenTelemetry context was dropped
           05  QQSTOAHC                    PIC 9(18) BINARY.
      *: uint Puts with OpenTelemetry context that was not valid
           05  QQSTOCPD                    PIC 9(18) BINARY.
      *: uint Puts with no room for OpenTelemetry properties
           05  QQSTOCMP                    PIC 9(18) BINARY.
      *: uint Gets with OpenTelemetry context that was not valid
           05  QQSTOCGD                    PIC 9(18) BINARY.
      *: uint Puts whose OpenTelemetry trace state was cut short
           05  QQSTOCPS                    PIC 9(18) BINARY.
      *: uint Gets whose OpenTelemetry trace state was cut short
           05  QQSTOCGS                    PIC 9(18) BINARY.
      *: uint OpenTelemetry spans for gets
           05  QQSTOSCS                    PIC 9(18) BINARY.
      *: uint OpenTelemetry spans for puts
           05  QQSTOSPS                    PIC 9(18) BINARY.
      *: uint Puts that OpenTelemetry did not sample
           05  QQSTOSNS                    PIC 9(18) BINARY.
      *: uint Gets on which OpenTelemetry context was dropped
           05  QQSTOCDA                    PIC 9(18) BINARY.
      *: uint Spans for puts lost to the limit on spans
           05  QQSTOSPL                    PIC 9(18) BINARY.
      *: uint Spans for gets lost to the limit on spans
           05  QQSTOSCL                    PIC 9(18) BINARY.
      *: uint Spans lost for want of storage
           05  QQSTOSFS                    PIC 9(18) BINARY.
