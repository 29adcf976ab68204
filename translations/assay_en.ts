<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
  <context>
    <name>Action</name>
    <message numerus="yes">
      <source>%Ln item(s)</source>
      <translation>
        <numerusform>%Ln item</numerusform>
        <numerusform>%Ln items</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln line(s)</source>
      <translation>
        <numerusform>%Ln line</numerusform>
        <numerusform>%Ln lines</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln match(es)</source>
      <translation>
        <numerusform>%Ln match</numerusform>
        <numerusform>%Ln matches</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln page(s)</source>
      <translation>
        <numerusform>%Ln page</numerusform>
        <numerusform>%Ln pages</numerusform>
      </translation>
    </message>
  </context>
  <context>
    <name>AuditChain</name>
    <message numerus="yes">
      <source>The chain of %Ln entry(s) is intact.</source>
      <translation>
        <numerusform>The chain of %Ln entry is intact.</numerusform>
        <numerusform>The chain of %Ln entries is intact.</numerusform>
      </translation>
    </message>
  </context>
  <context>
    <name>ContentWords</name>
    <message numerus="yes">
      <source>%Ln hidden column(s) left out.</source>
      <translation>
        <numerusform>%Ln hidden column left out.</numerusform>
        <numerusform>%Ln hidden columns left out.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln result table(s) as shown: %1 in all.</source>
      <translation>
        <numerusform>%Ln result table as shown: %1 in all.</numerusform>
        <numerusform>%Ln result tables as shown: %1 in all.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln result table(s) at full length: %1 in all.</source>
      <translation>
        <numerusform>%Ln result table at full length: %1 in all.</numerusform>
        <numerusform>%Ln result tables at full length: %1 in all.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>The whole table %1: %2, %Ln column(s).</source>
      <translation>
        <numerusform>The whole table %1: %2, %Ln column.</numerusform>
        <numerusform>The whole table %1: %2, %Ln columns.</numerusform>
      </translation>
    </message>
  </context>
  <context>
    <name>ImportCommand</name>
    <message numerus="yes">
      <source>%1: %2, %Ln column(s)</source>
      <translation>
        <numerusform>%1: %2, %Ln column</numerusform>
        <numerusform>%1: %2, %Ln columns</numerusform>
      </translation>
    </message>
  </context>
  <context>
    <name>ImportWording</name>
    <message numerus="yes">
      <source>%1 and %n more: %2</source>
      <translation>
        <numerusform>%1 and %n more: %2</numerusform>
        <numerusform>%1 and %n more: %2</numerusform>
      </translation>
    </message>
  </context>
  <context>
    <name>MessageArguments</name>
    <message numerus="yes">
      <source>%n more</source>
      <translation>
        <numerusform>%n more</numerusform>
        <numerusform>%n more</numerusform>
      </translation>
    </message>
  </context>
  <context>
    <name>MessageAssembler</name>
    <message numerus="yes">
      <source>The reply has more than %n block(s).</source>
      <translation>
        <numerusform>The reply has more than %n block.</numerusform>
        <numerusform>The reply has more than %n blocks.</numerusform>
      </translation>
    </message>
  </context>
  <context>
    <name>PrivacyPrompt</name>
    <message numerus="yes">
      <source>Hide %n column(s) from Claude?</source>
      <translation>
        <numerusform>Hide %n column from Claude?</numerusform>
        <numerusform>Hide %n columns from Claude?</numerusform>
      </translation>
    </message>
  </context>
  <context>
    <name>Protection</name>
    <message numerus="yes">
      <source>At most %n process(es) may run at once.</source>
      <translation>
        <numerusform>At most %n process may run at once.</numerusform>
        <numerusform>At most %n processes may run at once.</numerusform>
      </translation>
    </message>
  </context>
  <context>
    <name>ReaderWording</name>
    <message numerus="yes">
      <source>%n more</source>
      <translation>
        <numerusform>%n more</numerusform>
        <numerusform>%n more</numerusform>
      </translation>
    </message>
  </context>
  <context>
    <name>RowWording</name>
    <message numerus="yes">
      <source>%1 dropped %Ln row(s) of %2.</source>
      <translation>
        <numerusform>%1 dropped %Ln row of %2.</numerusform>
        <numerusform>%1 dropped %Ln rows of %2.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%1 turned %Ln value(s) of %2 into missing.</source>
      <translation>
        <numerusform>%1 turned %Ln value of %2 into missing.</numerusform>
        <numerusform>%1 turned %Ln values of %2 into missing.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>A join added %Ln row(s) by repeating others: %1 went in and %2 came out.</source>
      <translation>
        <numerusform>A join added %Ln row by repeating others: %1 went in and %2 came out.</numerusform>
        <numerusform>A join added %Ln rows by repeating others: %1 went in and %2 came out.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>A join dropped %Ln unmatched row(s) of the %1 in its left table.</source>
      <translation>
        <numerusform>A join dropped %Ln unmatched row of the %1 in its left table.</numerusform>
        <numerusform>A join dropped %Ln unmatched rows of the %1 in its left table.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>A join dropped %Ln unmatched row(s) of the %1 in its right table.</source>
      <translation>
        <numerusform>A join dropped %Ln unmatched row of the %1 in its right table.</numerusform>
        <numerusform>A join dropped %Ln unmatched rows of the %1 in its right table.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Grouping left out %Ln row(s) of %1, whose key is missing.</source>
      <translation>
        <numerusform>Grouping left out %Ln row of %1, whose key is missing.</numerusform>
        <numerusform>Grouping left out %Ln rows of %1, whose key is missing.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>The left table has %Ln duplicate key(s): %1.</source>
      <translation>
        <numerusform>The left table has %Ln duplicate key: %1.</numerusform>
        <numerusform>The left table has %Ln duplicate keys: %1.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>The right table has %Ln duplicate key(s): %1.</source>
      <translation>
        <numerusform>The right table has %Ln duplicate key: %1.</numerusform>
        <numerusform>The right table has %Ln duplicate keys: %1.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>The step has %Ln more warning(s) of this kind.</source>
      <translation>
        <numerusform>The step has %Ln more warning of this kind.</numerusform>
        <numerusform>The step has %Ln more warnings of this kind.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>These are the totals of %Ln call(s).</source>
      <translation>
        <numerusform>These are the totals of %Ln call.</numerusform>
        <numerusform>These are the totals of %Ln calls.</numerusform>
      </translation>
    </message>
  </context>
  <context>
    <name>SandboxMessages</name>
    <message numerus="yes">
      <source>The step hit the process limit of the %1 profile (%n process(es), or 2,048 threads).</source>
      <translation>
        <numerusform>The step hit the process limit of the %1 profile (%n process, or 2,048 threads).</numerusform>
        <numerusform>The step hit the process limit of the %1 profile (%n processes, or 2,048 threads).</numerusform>
      </translation>
    </message>
  </context>
  <context>
    <name>Text</name>
    <message numerus="yes">
      <source>%Ln row(s)</source>
      <translation>
        <numerusform>%Ln row</numerusform>
        <numerusform>%Ln rows</numerusform>
      </translation>
    </message>
  </context>
  <context>
    <name>TurnEnd</name>
    <message numerus="yes">
      <source>Claude paused after %n step(s), the most allowed in one go.</source>
      <translation>
        <numerusform>Claude paused after %n step, the most allowed in one go.</numerusform>
        <numerusform>Claude paused after %n steps, the most allowed in one go.</numerusform>
      </translation>
    </message>
  </context>
  <context>
    <name>WorkspaceFile</name>
    <message numerus="yes">
      <source>%Ln file(s), %1</source>
      <translation>
        <numerusform>%Ln file, %1</numerusform>
        <numerusform>%Ln files, %1</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>At least %Ln file(s), %1</source>
      <translation>
        <numerusform>At least %Ln file, %1</numerusform>
        <numerusform>At least %Ln files, %1</numerusform>
      </translation>
    </message>
  </context>
  <context>
    <name>assay::AnswerRow</name>
    <message numerus="yes">
      <source>%n figure(s) traced to results</source>
      <translation>
        <numerusform>%n figure traced to results</numerusform>
        <numerusform>%n figures traced to results</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n not computed</source>
      <translation>
        <numerusform>%n not computed</numerusform>
        <numerusform>%n not computed</numerusform>
      </translation>
    </message>
  </context>
  <context>
    <name>assay::CellViewer</name>
    <message numerus="yes">
      <source>%Ln character(s)</source>
      <translation>
        <numerusform>%Ln character</numerusform>
        <numerusform>%Ln characters</numerusform>
      </translation>
    </message>
  </context>
  <context>
    <name>assay::ChangedFiles</name>
    <message numerus="yes">
      <source>and %Ln more file(s)</source>
      <translation>
        <numerusform>and %Ln more file</numerusform>
        <numerusform>and %Ln more files</numerusform>
      </translation>
    </message>
  </context>
  <context>
    <name>assay::ChatPane</name>
    <message numerus="yes">
      <source>%n step(s) are stale.</source>
      <translation>
        <numerusform>%n step is stale.</numerusform>
        <numerusform>%n steps are stale.</numerusform>
      </translation>
    </message>
  </context>
  <context>
    <name>assay::FileActions</name>
    <message numerus="yes">
      <source>Delete %Ln item(s)?</source>
      <translation>
        <numerusform>Delete %Ln item?</numerusform>
        <numerusform>Delete %Ln items?</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>The copy is complete, except for %Ln link(s) or special file(s).</source>
      <translation>
        <numerusform>The copy is complete, except for %Ln link or special file.</numerusform>
        <numerusform>The copy is complete, except for %Ln links or special files.</numerusform>
      </translation>
    </message>
  </context>
  <context>
    <name>assay::FileCopier</name>
    <message numerus="yes">
      <source>Copying %1… %2, and %Ln more</source>
      <translation>
        <numerusform>Copying %1… %2, and %Ln more</numerusform>
        <numerusform>Copying %1… %2, and %Ln more</numerusform>
      </translation>
    </message>
  </context>
  <context>
    <name>assay::GridFooter</name>
    <message numerus="yes">
      <source>%n to check</source>
      <translation>
        <numerusform>%n to check</numerusform>
        <numerusform>%n to check</numerusform>
      </translation>
    </message>
  </context>
  <context>
    <name>assay::ImportOptionsDialog</name>
    <message numerus="yes">
      <source>%Ln column(s)</source>
      <translation>
        <numerusform>%Ln column</numerusform>
        <numerusform>%Ln columns</numerusform>
      </translation>
    </message>
  </context>
  <context>
    <name>assay::KeyStore</name>
    <message numerus="yes">
      <source>The passphrase needs at least %n character(s).</source>
      <translation>
        <numerusform>The passphrase needs at least %n character.</numerusform>
        <numerusform>The passphrase needs at least %n characters.</numerusform>
      </translation>
    </message>
  </context>
  <context>
    <name>assay::LimitTrial</name>
    <message numerus="yes">
      <source>%n process(es)</source>
      <translation>
        <numerusform>%n process</numerusform>
        <numerusform>%n processes</numerusform>
      </translation>
    </message>
  </context>
  <context>
    <name>assay::OngoingWork</name>
    <message numerus="yes">
      <source>%n in the background</source>
      <translation>
        <numerusform>%n in the background</numerusform>
        <numerusform>%n in the background</numerusform>
      </translation>
    </message>
  </context>
  <context>
    <name>assay::PrivacyNotices</name>
    <message numerus="yes">
      <source>%n column(s) may be private: %1.</source>
      <translation>
        <numerusform>%n column may be private: %1.</numerusform>
        <numerusform>%n columns may be private: %1.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n hidden</source>
      <translation>
        <numerusform>%n hidden</numerusform>
        <numerusform>%n hidden</numerusform>
      </translation>
    </message>
  </context>
  <context>
    <name>assay::PrivacySection</name>
    <message numerus="yes">
      <source>%n column(s) hidden from Claude</source>
      <translation>
        <numerusform>%n column hidden from Claude</numerusform>
        <numerusform>%n columns hidden from Claude</numerusform>
      </translation>
    </message>
  </context>
  <context>
    <name>assay::ProfileBadge</name>
    <message numerus="yes">
      <source>%n domain(s) allowed</source>
      <translation>
        <numerusform>%n domain allowed</numerusform>
        <numerusform>%n domains allowed</numerusform>
      </translation>
    </message>
  </context>
  <context>
    <name>assay::RecordsSection</name>
    <message numerus="yes">
      <source>%Ln entry(s) in this project</source>
      <translation>
        <numerusform>%Ln entry in this project</numerusform>
        <numerusform>%Ln entries in this project</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln request(s) in this conversation</source>
      <translation>
        <numerusform>%Ln request in this conversation</numerusform>
        <numerusform>%Ln requests in this conversation</numerusform>
      </translation>
    </message>
  </context>
  <context>
    <name>assay::SecurityTab</name>
    <message numerus="yes">
      <source>%n check(s) failed in the %1 profile.</source>
      <translation>
        <numerusform>%n check failed in the %1 profile.</numerusform>
        <numerusform>%n checks failed in the %1 profile.</numerusform>
      </translation>
    </message>
  </context>
  <context>
    <name>assay::SentDialog</name>
    <message numerus="yes">
      <source>%Ln request(s) in this conversation</source>
      <translation>
        <numerusform>%Ln request in this conversation</numerusform>
        <numerusform>%Ln requests in this conversation</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Found in %Ln request(s)</source>
      <translation>
        <numerusform>Found in %Ln request</numerusform>
        <numerusform>Found in %Ln requests</numerusform>
      </translation>
    </message>
  </context>
  <context>
    <name>assay::TableExplorer</name>
    <message numerus="yes">
      <source>%n column(s) hidden</source>
      <translation>
        <numerusform>%n column hidden</numerusform>
        <numerusform>%n columns hidden</numerusform>
      </translation>
    </message>
  </context>
  <context>
    <name>assay::TableExportDialog</name>
    <message numerus="yes">
      <source>%Ln column(s)</source>
      <translation>
        <numerusform>%Ln column</numerusform>
        <numerusform>%Ln columns</numerusform>
      </translation>
    </message>
  </context>
  <context>
    <name>assay::TableList</name>
    <message numerus="yes">
      <source>%Ln column(s)</source>
      <translation>
        <numerusform>%Ln column</numerusform>
        <numerusform>%Ln columns</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n notice(s)</source>
      <translation>
        <numerusform>%n notice</numerusform>
        <numerusform>%n notices</numerusform>
      </translation>
    </message>
  </context>
  <context>
    <name>assay::UsageMeters</name>
    <message numerus="yes">
      <source>%1% of %n core(s)</source>
      <translation>
        <numerusform>%1% of %n core</numerusform>
        <numerusform>%1% of %n cores</numerusform>
      </translation>
    </message>
  </context>
  <context>
    <name>assay::VariablesPane</name>
    <message numerus="yes">
      <source>%Ln column(s)</source>
      <translation>
        <numerusform>%Ln column</numerusform>
        <numerusform>%Ln columns</numerusform>
      </translation>
    </message>
  </context>
  <context>
    <name>assay::ViewExport</name>
    <message numerus="yes">
      <source>Copied %Ln cell(s)</source>
      <translation>
        <numerusform>Copied %Ln cell</numerusform>
        <numerusform>Copied %Ln cells</numerusform>
      </translation>
    </message>
  </context>
  <context>
    <name>assay::ViewWords</name>
    <message numerus="yes">
      <source>%1 is almost unique, but %Ln value(s) repeat.</source>
      <translation>
        <numerusform>%1 is almost unique, but %Ln value repeats.</numerusform>
        <numerusform>%1 is almost unique, but %Ln values repeat.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%1 is almost unique, but an estimated %Ln value(s) repeat.</source>
      <translation>
        <numerusform>%1 is almost unique, but an estimated %Ln value repeats.</numerusform>
        <numerusform>%1 is almost unique, but an estimated %Ln values repeat.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%1 · %n value(s)</source>
      <translation>
        <numerusform>%1 · %n value</numerusform>
        <numerusform>%1 · %n values</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln row(s) repeat an earlier row.</source>
      <translation>
        <numerusform>%Ln row repeats an earlier row.</numerusform>
        <numerusform>%Ln rows repeat an earlier row.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>An estimated %Ln row(s) repeat an earlier row.</source>
      <translation>
        <numerusform>An estimated %Ln row repeats an earlier row.</numerusform>
        <numerusform>An estimated %Ln rows repeat an earlier row.</numerusform>
      </translation>
    </message>
  </context>
  <context>
    <name>assay::Welcome</name>
    <message numerus="yes">
      <source>Explore your %n table(s)</source>
      <translation>
        <numerusform>Explore your %n table</numerusform>
        <numerusform>Explore your %n tables</numerusform>
      </translation>
    </message>
  </context>
</TS>
