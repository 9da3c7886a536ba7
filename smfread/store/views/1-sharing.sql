-- Views of what a queue sharing group uses: CF structures, their data sets, and Db2.

-- Each queue manager's use of each CF structure in each interval.
CREATE VIEW structure_statistics AS SELECT
    records.*,
    qest_structure.qeststr AS structure,
    qest_structure.qestcsec AS single_requests,
    qest_structure.qestsstc AS single_us,
    qest_structure.qestrsec AS single_redrives,
    qest_structure.qestcmec AS multiple_requests,
    qest_structure.qestmstc AS multiple_us,
    qest_structure.qestrmec AS multiple_redrives,
    qest_structure.qestsful AS times_full,
    qest_structure.qestmnus AS max_entries,
    qest_structure.qestmlus AS max_elements
FROM qest_structure JOIN records USING (record_id);

-- Each shared message data set in each interval.
CREATE VIEW smds_statistics AS SELECT
    records.*,
    qesd.qesdstr AS structure,
    qesd.qesdsmbd AS blocks,
    qesd.qesdsmbu AS used_blocks,
    qesd.qesdsmmu AS max_used_blocks,
    iif(qesd.qesdsmmu <= qesd.qesdsmbd, 100.0 * qesd.qesdsmmu / qesd.qesdsmbd, NULL)
        AS max_used_pct, -- [%] The greatest share of the space in use
    qesd.qesdsmmm AS max_messages,
    qesd.qesdsmfl AS failed_allocations,
    qesd.qesdbfto AS buffers,
    qesd.qesdbfmf AS fewest_free_buffers,
    qesd.qesdbfwp AS pool_waits,
    qesd.qesdbfwb AS buffer_waits,
    qesd.qesdbfrs AS reads_saved,
    qesd.qesdiorr AS reads,
    qesd.qesdiort AS read_us,
    qesd.qesdiowr AS writes,
    qesd.qesdiowt AS write_us,
    (qesd.qesdflag & 0x80000000) <> 0 AS encrypted -- 1 if it is encrypted
FROM qesd JOIN records USING (record_id);

-- The queue manager's use of Db2 in each interval.
CREATE VIEW db2_statistics AS SELECT
    records.*,
    q5st.numtask AS server_tasks,
    q5st.acttask AS active_tasks,
    q5st.dhigmax AS max_waiting,
    q5st.abndcnt AS abends,
    q5st.deadcnt AS deadlocks,
    q5st.readcnt AS reads,
    q5st.readtcuw AS read_us,
    q5st.listcnt AS lists,
    q5st.listtcuw AS list_us,
    q5st.writcnt AS writes,
    q5st.writtcuw AS write_us,
    q5st.updtcnt AS updates,
    q5st.updttcuw AS update_us,
    q5st.delecnt AS deletes,
    q5st.deletcuw AS delete_us,
    q5st.lmsins AS message_inserts,
    q5st.lmsitcuw AS message_insert_us,
    q5st.lmssel AS message_selects,
    q5st.lmsstcuw AS message_select_us
FROM q5st JOIN records USING (record_id);
