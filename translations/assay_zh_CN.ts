<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
  <extra-provenance>Model-translated, and not reviewed by native speakers.</extra-provenance>
  <context>
    <name>Action</name>
    <message>
      <source>%1 so far</source>
      <translation>累计 %1</translation>
    </message>
    <message numerus="yes">
      <source>%Ln item(s)</source>
      <translation>
        <numerusform>%Ln 项</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln line(s)</source>
      <translation>
        <numerusform>%Ln 行</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln match(es)</source>
      <translation>
        <numerusform>%Ln 处匹配</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln page(s)</source>
      <translation>
        <numerusform>%Ln 个页面</numerusform>
      </translation>
    </message>
    <message>
      <source>Declined</source>
      <translation>已婉拒</translation>
    </message>
    <message>
      <source>Failed</source>
      <translation>失败</translation>
    </message>
    <message>
      <source>Interrupted</source>
      <translation>已中断</translation>
    </message>
    <message>
      <source>Needs your approval</source>
      <translation>待您批准</translation>
    </message>
    <message>
      <source>Not run</source>
      <translation>未运行</translation>
    </message>
    <message>
      <source>Running…</source>
      <translation>正在运行…</translation>
    </message>
    <message>
      <source>Stopped</source>
      <translation>已停止</translation>
    </message>
    <message>
      <source>The search failed, giving the reason “%1”.</source>
      <translation>搜索失败，给出的原因是“%1”。</translation>
    </message>
    <message>
      <source>Waiting</source>
      <translation>等待中</translation>
    </message>
  </context>
  <context>
    <name>Activity</name>
    <message>
      <source>%1 Trying again in %2 s (attempt %3 of %4).</source>
      <translation>%1 将在 %2 秒后重试（第 %3 次，共 %4 次）。</translation>
    </message>
    <message>
      <source>Rebuilding variables: step %1 of %2…</source>
      <translation>正在重建变量：第 %1 步，共 %2 步…</translation>
    </message>
    <message>
      <source>Summarising the conversation so far, to make room…</source>
      <translation>正在总结此前的对话以腾出空间…</translation>
    </message>
    <message>
      <source>Trying again (attempt %1 of %2)…</source>
      <translation>正在重试（第 %1 次，共 %2 次）…</translation>
    </message>
    <message>
      <source>Waiting %1 s to stay under your cap on requests per minute.</source>
      <translation>等待 %1 秒，以免超过您设定的每分钟请求数上限。</translation>
    </message>
    <message>
      <source>Waiting for Claude…</source>
      <translation>正在等待 Claude…</translation>
    </message>
    <message>
      <source>Waiting for your files to be read…</source>
      <translation>正在等待文件读取完成…</translation>
    </message>
  </context>
  <context>
    <name>ApiError</name>
    <message>
      <source>Check billing in the Claude Console.</source>
      <translation>请在 Claude Console 中检查账单。</translation>
    </message>
    <message>
      <source>Check the endpoint and the model in Settings.</source>
      <translation>请在设置中检查服务地址和模型。</translation>
    </message>
    <message>
      <source>Check the endpoint in Settings.</source>
      <translation>请在设置中检查服务地址。</translation>
    </message>
    <message>
      <source>Check the endpoint, the clock and the system's certificates.</source>
      <translation>请检查服务地址、系统时间和系统证书。</translation>
    </message>
    <message>
      <source>Check the key, the workspace id and the model in Settings.</source>
      <translation>请在设置中检查密钥、工作区 ID 和模型。</translation>
    </message>
    <message>
      <source>Check the network and the endpoint, then try again.</source>
      <translation>请检查网络和服务地址，然后重试。</translation>
    </message>
    <message>
      <source>Check the system's proxy settings.</source>
      <translation>请检查系统的代理设置。</translation>
    </message>
    <message>
      <source>Choose another model in Settings.</source>
      <translation>请在设置中选择其他模型。</translation>
    </message>
    <message>
      <source>Choose another model or endpoint in Settings.</source>
      <translation>请在设置中选择其他模型或服务地址。</translation>
    </message>
    <message>
      <source>Claude is overloaded.</source>
      <translation>Claude 当前负载过高。</translation>
    </message>
    <message>
      <source>Claude's earlier thinking no longer matches the conversation.</source>
      <translation>Claude 之前的思考与对话不再一致。</translation>
    </message>
    <message>
      <source>Correct it in Settings.</source>
      <translation>请在设置中更正。</translation>
    </message>
    <message>
      <source>Enter a valid key in Settings.</source>
      <translation>请在设置中输入有效的密钥。</translation>
    </message>
    <message>
      <source>Enter the workspace id in Settings.</source>
      <translation>请在设置中输入工作区 ID。</translation>
    </message>
    <message>
      <source>HTTP %1</source>
      <translation>HTTP %1</translation>
    </message>
    <message>
      <source>If it happens again, start a new conversation.</source>
      <translation>如果再次出现，请开始新的对话。</translation>
    </message>
    <message>
      <source>No trusted, encrypted connection could be made.</source>
      <translation>无法建立可信的加密连接。</translation>
    </message>
    <message>
      <source>Raise the limit in the Claude Console, or wait until it resets.</source>
      <translation>请在 Claude Console 中提高限额，或等待限额重置。</translation>
    </message>
    <message>
      <source>Start a new conversation.</source>
      <translation>请开始新的对话。</translation>
    </message>
    <message>
      <source>The API key was not accepted.</source>
      <translation>API 密钥未被接受。</translation>
    </message>
    <message>
      <source>The account has no credit, or a payment problem.</source>
      <translation>账户余额不足或付款有问题。</translation>
    </message>
    <message>
      <source>The account has reached its spending limit.</source>
      <translation>账户已达到支出限额。</translation>
    </message>
    <message>
      <source>The account's rate limit was reached.</source>
      <translation>已达到账户的速率限制。</translation>
    </message>
    <message>
      <source>The connection to Claude failed.</source>
      <translation>连接 Claude 失败。</translation>
    </message>
    <message>
      <source>The connection to Claude is not set up.</source>
      <translation>尚未设置与 Claude 的连接。</translation>
    </message>
    <message>
      <source>The conversation is too long for the model.</source>
      <translation>对话过长，超出了模型的处理能力。</translation>
    </message>
    <message>
      <source>The model is not available.</source>
      <translation>该模型不可用。</translation>
    </message>
    <message>
      <source>The proxy did not pass the request on.</source>
      <translation>代理未转发请求。</translation>
    </message>
    <message>
      <source>The request is larger than the server accepts.</source>
      <translation>请求超出了服务器可接受的大小。</translation>
    </message>
    <message>
      <source>The request was not sent, because it could not be recorded.</source>
      <translation>请求无法记录，因此未发送。</translation>
    </message>
    <message>
      <source>The server does not know this address or model.</source>
      <translation>服务器无法识别此地址或模型。</translation>
    </message>
    <message>
      <source>The server does not support an option of the request.</source>
      <translation>服务器不支持请求中的某个选项。</translation>
    </message>
    <message>
      <source>The server failed to answer.</source>
      <translation>服务器未能响应。</translation>
    </message>
    <message>
      <source>The server redirects elsewhere, and the key is not sent there.</source>
      <translation>服务器重定向到了其他地址，密钥不会发送到该地址。</translation>
    </message>
    <message>
      <source>The server refused an image in the conversation.</source>
      <translation>服务器拒绝了对话中的一张图片。</translation>
    </message>
    <message>
      <source>The server refused the request.</source>
      <translation>服务器拒绝了请求。</translation>
    </message>
    <message>
      <source>The server's answer could not be read.</source>
      <translation>无法读取服务器的响应。</translation>
    </message>
    <message>
      <source>This key is not allowed to make the request.</source>
      <translation>此密钥无权发出该请求。</translation>
    </message>
    <message>
      <source>This key needs a workspace id.</source>
      <translation>此密钥需要工作区 ID。</translation>
    </message>
    <message>
      <source>Try again in a moment.</source>
      <translation>请稍后重试。</translation>
    </message>
  </context>
  <context>
    <name>AskCommand</name>
    <message>
      <source>Go on with the project's latest conversation, variables included.</source>
      <translation>继续项目中最近的对话（包括变量）。</translation>
    </message>
    <message>
      <source>Set ANTHROPIC_API_KEY, or save a key to the keychain in Settings.</source>
      <translation>请设置 ANTHROPIC_API_KEY，或在设置中将密钥保存到钥匙串。</translation>
    </message>
    <message>
      <source>The question is empty.</source>
      <translation>问题为空。</translation>
    </message>
    <message>
      <source>There is no Claude key.</source>
      <translation>没有 Claude 密钥。</translation>
    </message>
    <message>
      <source>What you want to know, in quotes.</source>
      <translation>您想了解的内容，用引号括起。</translation>
    </message>
    <message>
      <source>Your Claude key is in a passphrase-protected file, which only the window unlocks.</source>
      <translation>您的 Claude 密钥位于受密码短语保护的文件中，只能在窗口中解锁。</translation>
    </message>
  </context>
  <context>
    <name>AttachedView</name>
    <message>
      <source>In schema-only mode, a step's result cannot be attached.</source>
      <translation>在仅结构模式下，无法附加步骤的结果。</translation>
    </message>
    <message>
      <source>This view cannot be attached: all its columns are hidden from Claude.</source>
      <translation>无法附加此视图：其所有列都已对 Claude 隐藏。</translation>
    </message>
  </context>
  <context>
    <name>AuditChain</name>
    <message>
      <source>%1 could not be read: %2.</source>
      <translation>无法读取 %1：%2。</translation>
    </message>
    <message>
      <source>%1 is not an exported audit log.</source>
      <translation>%1 不是导出的审计日志。</translation>
    </message>
    <message>
      <source>%1 was saved by a newer version of Assay.</source>
      <translation>%1 由更新版本的 Assay 保存。</translation>
    </message>
    <message>
      <source>The audit log is empty.</source>
      <translation>审计日志为空。</translation>
    </message>
    <message>
      <source>The chain is broken. %1</source>
      <translation>链已断裂。%1</translation>
    </message>
    <message numerus="yes">
      <source>The chain of %Ln entry(s) is intact.</source>
      <translation>
        <numerusform>%Ln 条记录的链完好无损。</numerusform>
      </translation>
    </message>
  </context>
  <context>
    <name>AuditCommand</name>
    <message>
      <source>%1 exists already, and is not replaced.</source>
      <translation>%1 已存在，不会被替换。</translation>
    </message>
    <message>
      <source>--expect takes a hash of 64 hexadecimal digits.</source>
      <translation>--expect 需要 64 位十六进制的哈希值。</translation>
    </message>
    <message>
      <source>--export needs the name of a file.</source>
      <translation>--export 需要文件名。</translation>
    </message>
    <message>
      <source>Fail unless the log still holds this hash, noted earlier.</source>
      <translation>若日志中已没有先前记下的这个哈希值，则失败。</translation>
    </message>
    <message>
      <source>Give either --project or --file.</source>
      <translation>请指定 --project 或 --file 之一。</translation>
    </message>
    <message>
      <source>Latest hash: %1</source>
      <translation>最新哈希值：%1</translation>
    </message>
    <message>
      <source>No entry has the expected hash. The log was rewritten or cut short, or it is another project's.</source>
      <translation>没有记录具有预期的哈希值。日志已被改写或截短，或者属于另一个项目。</translation>
    </message>
    <message>
      <source>Print every entry.</source>
      <translation>输出每条记录。</translation>
    </message>
    <message>
      <source>Verify this exported log.</source>
      <translation>校验这份导出的日志。</translation>
    </message>
    <message>
      <source>Verify this project's log.</source>
      <translation>校验此项目的日志。</translation>
    </message>
    <message>
      <source>Write the log to this new file.</source>
      <translation>将日志写入这个新文件。</translation>
    </message>
  </context>
  <context>
    <name>AuditFault</name>
    <message>
      <source>Entry %1 does not follow from the one before it. One of the two was replaced.</source>
      <translation>记录 %1 与前一条不相连，其中一条已被替换。</translation>
    </message>
    <message>
      <source>Entry %1 is missing.</source>
      <translation>缺少记录 %1。</translation>
    </message>
    <message>
      <source>Entry %1 was changed after it was written.</source>
      <translation>记录 %1 在写入后被更改过。</translation>
    </message>
    <message>
      <source>The entries are out of order from entry %1 on.</source>
      <translation>从记录 %1 起顺序有误。</translation>
    </message>
  </context>
  <context>
    <name>AuditWords</name>
    <message>
      <source>%1 hidden from Claude</source>
      <translation>已对 Claude 隐藏 %1</translation>
    </message>
    <message>
      <source>%1 no longer hidden</source>
      <translation>不再隐藏 %1</translation>
    </message>
    <message>
      <source>%1 sent to %2</source>
      <translation>已向 %2 发送 %1</translation>
    </message>
    <message>
      <source>A conversation went to the trash</source>
      <translation>一个对话被移到废纸篓</translation>
    </message>
    <message>
      <source>Allowed despite hidden columns</source>
      <translation>虽有隐藏列仍已允许</translation>
    </message>
    <message>
      <source>An MCP client's code</source>
      <translation>MCP 客户端的代码</translation>
    </message>
    <message>
      <source>Another folder chosen</source>
      <translation>已选择其他文件夹</translation>
    </message>
    <message>
      <source>Claude's code</source>
      <translation>Claude 的代码</translation>
    </message>
    <message>
      <source>Code may only read</source>
      <translation>代码只能读取</translation>
    </message>
    <message>
      <source>Code may write</source>
      <translation>代码可以写入</translation>
    </message>
    <message>
      <source>Connection</source>
      <translation>连接</translation>
    </message>
    <message>
      <source>Declined</source>
      <translation>已婉拒</translation>
    </message>
    <message>
      <source>Deletion</source>
      <translation>删除</translation>
    </message>
    <message>
      <source>Disk</source>
      <translation>磁盘</translation>
    </message>
    <message>
      <source>Download</source>
      <translation>下载</translation>
    </message>
    <message>
      <source>Emptied</source>
      <translation>已清空</translation>
    </message>
    <message>
      <source>Extra folders allowed</source>
      <translation>已允许额外文件夹</translation>
    </message>
    <message>
      <source>Extra folders barred</source>
      <translation>已禁止额外文件夹</translation>
    </message>
    <message>
      <source>Failed</source>
      <translation>失败</translation>
    </message>
    <message>
      <source>Finished</source>
      <translation>已完成</translation>
    </message>
    <message>
      <source>Installed</source>
      <translation>已安装</translation>
    </message>
    <message>
      <source>Limit hit</source>
      <translation>达到上限</translation>
    </message>
    <message>
      <source>Memory</source>
      <translation>内存</translation>
    </message>
    <message>
      <source>Out of memory</source>
      <translation>内存不足</translation>
    </message>
    <message>
      <source>Out of time</source>
      <translation>超时</translation>
    </message>
    <message>
      <source>Output</source>
      <translation>输出</translation>
    </message>
    <message>
      <source>Packages</source>
      <translation>软件包</translation>
    </message>
    <message>
      <source>Persistent workspace</source>
      <translation>持久工作文件夹</translation>
    </message>
    <message>
      <source>Privacy</source>
      <translation>隐私</translation>
    </message>
    <message>
      <source>Processes</source>
      <translation>进程</translation>
    </message>
    <message>
      <source>Processor time</source>
      <translation>处理器时间</translation>
    </message>
    <message>
      <source>Profile</source>
      <translation>配置</translation>
    </message>
    <message>
      <source>Refused</source>
      <translation>已拒绝</translation>
    </message>
    <message>
      <source>Removed</source>
      <translation>已移除</translation>
    </message>
    <message>
      <source>Request</source>
      <translation>请求</translation>
    </message>
    <message>
      <source>Schema-only mode off</source>
      <translation>仅结构模式已关闭</translation>
    </message>
    <message>
      <source>Schema-only mode on</source>
      <translation>仅结构模式已开启</translation>
    </message>
    <message>
      <source>Started</source>
      <translation>已启动</translation>
    </message>
    <message>
      <source>Step</source>
      <translation>步骤</translation>
    </message>
    <message>
      <source>Stopped</source>
      <translation>已停止</translation>
    </message>
    <message>
      <source>Temporary workspace</source>
      <translation>临时工作文件夹</translation>
    </message>
    <message>
      <source>Time</source>
      <translation>时间</translation>
    </message>
    <message>
      <source>Tool</source>
      <translation>工具</translation>
    </message>
    <message>
      <source>Unreadable</source>
      <translation>无法读取</translation>
    </message>
    <message>
      <source>Where code runs</source>
      <translation>代码运行位置</translation>
    </message>
    <message>
      <source>Workspace</source>
      <translation>工作文件夹</translation>
    </message>
    <message>
      <source>Your code</source>
      <translation>您的代码</translation>
    </message>
  </context>
  <context>
    <name>Backend</name>
    <message>
      <source>Container</source>
      <translation>容器</translation>
    </message>
    <message>
      <source>This computer</source>
      <translation>本机</translation>
    </message>
  </context>
  <context>
    <name>BlobStore</name>
    <message>
      <source>The stored output %1 could not be read: %2.</source>
      <translation>无法读取已保存的输出 %1：%2。</translation>
    </message>
    <message>
      <source>The stored output %1 is damaged.</source>
      <translation>已保存的输出 %1 已损坏。</translation>
    </message>
    <message>
      <source>“%1” is not the name of a stored output.</source>
      <translation>“%1”不是已保存输出的名称。</translation>
    </message>
  </context>
  <context>
    <name>Check</name>
    <message>
      <source>CPU limit</source>
      <translation>CPU 上限</translation>
    </message>
    <message>
      <source>Disk limit</source>
      <translation>磁盘上限</translation>
    </message>
    <message>
      <source>Environment variables</source>
      <translation>环境变量</translation>
    </message>
    <message>
      <source>Extra folders</source>
      <translation>额外文件夹</translation>
    </message>
    <message>
      <source>Installation</source>
      <translation>安装</translation>
    </message>
    <message>
      <source>Memory limit</source>
      <translation>内存上限</translation>
    </message>
    <message>
      <source>Network</source>
      <translation>网络</translation>
    </message>
    <message>
      <source>Process limit</source>
      <translation>进程上限</translation>
    </message>
    <message>
      <source>Python runtime</source>
      <translation>Python 运行环境</translation>
    </message>
    <message>
      <source>Reading files</source>
      <translation>读取文件</translation>
    </message>
    <message>
      <source>Sandbox</source>
      <translation>沙盒</translation>
    </message>
    <message>
      <source>Time limit</source>
      <translation>时间上限</translation>
    </message>
    <message>
      <source>Writing files</source>
      <translation>写入文件</translation>
    </message>
  </context>
  <context>
    <name>CommandCall</name>
    <message>
      <source>There is no background command %1.</source>
      <translation>没有后台命令 %1。</translation>
    </message>
  </context>
  <context>
    <name>CommandLine</name>
    <message>
      <source>
Options:
  -h, --help     Show this help, or a command's.
  -v, --version  Show the version.

Exit status: 0 done, 1 the work failed, 2 bad input or usage.
</source>
      <translation>
选项：
  -h, --help     显示此帮助或某个命令的帮助。
  -v, --version  显示版本。

退出状态：0 完成，1 任务失败，2 输入或用法有误。
</translation>
    </message>
    <message>
      <source>%1 is missing.</source>
      <translation>缺少 %1。</translation>
    </message>
    <message>
      <source>Ask Claude a question about your data.</source>
      <translation>就您的数据向 Claude 提问。</translation>
    </message>
    <message>
      <source>Print the result as one JSON object.</source>
      <translation>将结果输出为一个 JSON 对象。</translation>
    </message>
    <message>
      <source>Read a file and show how it was understood.</source>
      <translation>读取文件并显示解析结果。</translation>
    </message>
    <message>
      <source>Run a Python script as one step in the sandbox.</source>
      <translation>在沙盒中将 Python 脚本作为一个步骤运行。</translation>
    </message>
    <message>
      <source>Run a recipe again, without Claude.</source>
      <translation>重新运行配方，不使用 Claude。</translation>
    </message>
    <message>
      <source>Run sandboxes for another computer, over ssh.</source>
      <translation>通过 ssh 为另一台计算机运行沙盒。</translation>
    </message>
    <message>
      <source>See “%1 --help”.</source>
      <translation>请参阅“%1 --help”。</translation>
    </message>
    <message>
      <source>Serve the sandbox and its tools to MCP clients.</source>
      <translation>向 MCP 客户端提供沙盒及其工具。</translation>
    </message>
    <message>
      <source>Show this help.</source>
      <translation>显示此帮助。</translation>
    </message>
    <message>
      <source>Show what a project has sent to Claude.</source>
      <translation>显示项目发送给 Claude 的内容。</translation>
    </message>
    <message>
      <source>The option %1 is not known here.</source>
      <translation>此处无法识别选项 %1。</translation>
    </message>
    <message>
      <source>Try the Python runtime and the sandbox.</source>
      <translation>测试 Python 运行环境和沙盒。</translation>
    </message>
    <message>
      <source>Usage: assay [FILE...]
       assay COMMAND [options]

With no command, opens the window with these files.

Commands:
</source>
      <translation>用法：assay [文件...]
      assay 命令 [选项]

不带命令时，将在窗口中打开这些文件。

命令：
</translation>
    </message>
    <message>
      <source>Verify, list or export a project's audit log.</source>
      <translation>校验、列出或导出项目的审计日志。</translation>
    </message>
    <message>
      <source>Write a conversation or the report to a file.</source>
      <translation>将对话或报告写入文件。</translation>
    </message>
    <message>
      <source>“%1” cannot follow %2.</source>
      <translation>“%1”不能跟在 %2 之后。</translation>
    </message>
    <message>
      <source>“%1” is neither a command nor a file.</source>
      <translation>“%1”既不是命令也不是文件。</translation>
    </message>
    <message>
      <source>“%1” is one argument too many. Put quotes around one that has spaces.</source>
      <translation>参数“%1”是多余的。含空格的参数请用引号括起。</translation>
    </message>
  </context>
  <context>
    <name>Comparison</name>
    <message>
      <source>Every step gave the same result.</source>
      <translation>每个步骤的结果都相同。</translation>
    </message>
    <message>
      <source>Steps with another result: %L1.</source>
      <translation>结果不同的步骤：%L1 个。</translation>
    </message>
    <message>
      <source>The data is new.</source>
      <translation>数据是新的。</translation>
    </message>
    <message>
      <source>The data is the same as in the recipe.</source>
      <translation>数据与配方中的相同。</translation>
    </message>
    <message>
      <source>Traced figures confirmed: %L1 of %L1.</source>
      <translation>已确认的溯源数字：%L1 个中的 %L1 个。</translation>
    </message>
    <message>
      <source>Traced figures that changed: %L1 of %L2.</source>
      <translation>发生变化的已溯源数字：%L2 个中的 %L1 个。</translation>
    </message>
  </context>
  <context>
    <name>Connection</name>
    <message>
      <source>The endpoint cannot hold a user name, a password, “?” or “#”.</source>
      <translation>服务地址不能包含用户名、密码、“?”或“#”。</translation>
    </message>
    <message>
      <source>The endpoint is not an address that starts with https:// or http://.</source>
      <translation>服务地址必须以 https:// 或 http:// 开头。</translation>
    </message>
    <message>
      <source>The key and your data travel to %1 unencrypted. Use https:// unless you trust the network.</source>
      <translation>密钥和您的数据将以未加密的方式发送到 %1。除非您信任该网络，否则请使用 https://。</translation>
    </message>
  </context>
  <context>
    <name>ConnectionAttempt</name>
    <message>
      <source>%1 is allowed, but could not be reached.</source>
      <translation>%1 已获允许，但无法连接。</translation>
    </message>
    <message>
      <source>A connection to %1 was allowed.</source>
      <translation>已允许连接 %1。</translation>
    </message>
    <message>
      <source>A connection to %1 was blocked, because it is not on the allowed list.</source>
      <translation>已阻止连接 %1，因为它不在允许列表中。</translation>
    </message>
    <message>
      <source>A connection to %1 was blocked, because it was not encrypted for that name.</source>
      <translation>已阻止连接 %1，因为它没有针对该名称加密。</translation>
    </message>
    <message>
      <source>A connection to %1 was blocked, because rebuilding variables never repeats a request. Run that step again yourself.</source>
      <translation>已阻止连接 %1，因为重建变量时从不重复请求。请自行重新运行该步骤。</translation>
    </message>
    <message>
      <source>A connection to %1 was blocked, because that name leads to this computer or a private network.</source>
      <translation>已阻止连接 %1，因为该名称指向本机或专用网络。</translation>
    </message>
    <message>
      <source>A connection to %1 was cut off, because the sandbox had sent too much.</source>
      <translation>沙盒发送的数据过多，已切断与 %1 的连接。</translation>
    </message>
    <message>
      <source>A connection was blocked, because it named no valid destination.</source>
      <translation>已阻止一个连接，因为它没有有效的目标。</translation>
    </message>
    <message>
      <source>A connection was blocked, because too many were open at once.</source>
      <translation>同时打开的连接过多，已阻止一个连接。</translation>
    </message>
  </context>
  <context>
    <name>ContainerSettings</name>
    <message>
      <source>A file that was written in the container did not reach this computer.</source>
      <translation>在容器中写入的文件未到达本机。</translation>
    </message>
    <message>
      <source>Check that the engine is running and can reach the network.</source>
      <translation>请检查引擎是否正在运行且能访问网络。</translation>
    </message>
    <message>
      <source>The image was not built (%1).</source>
      <translation>镜像未能构建（%1）。</translation>
    </message>
    <message>
      <source>Use letters, digits and the signs . _ - / : and @.</source>
      <translation>请使用字母、数字以及符号 . _ - / : 和 @。</translation>
    </message>
    <message>
      <source>Write each as --name=value, with one of these names: %1.</source>
      <translation>请将每项写成 --名称=值，并使用以下名称之一：%1。</translation>
    </message>
    <message>
      <source>“%1” is not an engine option that Assay accepts.</source>
      <translation>“%1”不是 Assay 接受的引擎选项。</translation>
    </message>
    <message>
      <source>“%1” is not the name of an image.</source>
      <translation>“%1”不是镜像名称。</translation>
    </message>
  </context>
  <context>
    <name>ContentWords</name>
    <message numerus="yes">
      <source>%Ln hidden column(s) left out.</source>
      <translation>
        <numerusform>已排除 %Ln 个隐藏列。</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln result table(s) as shown: %1 in all.</source>
      <translation>
        <numerusform>%Ln 个结果表（按所显示的）：共 %1。</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln result table(s) at full length: %1 in all.</source>
      <translation>
        <numerusform>%Ln 个完整的结果表：共 %1。</numerusform>
      </translation>
    </message>
    <message>
      <source>Every step that the results rest on, with its output.</source>
      <translation>结果所依据的每个步骤及其输出。</translation>
    </message>
    <message>
      <source>Of the input files, only names, hashes and import notices.</source>
      <translation>输入文件仅含名称、哈希值和导入提示。</translation>
    </message>
    <message>
      <source>Parts left out because they are older than a hiding: %L1.</source>
      <translation>因早于隐藏操作而排除的部分：%L1 个。</translation>
    </message>
    <message numerus="yes">
      <source>The whole table %1: %2, %Ln column(s).</source>
      <translation>
        <numerusform>整个数据表 %1：%2，%Ln 列。</numerusform>
      </translation>
    </message>
  </context>
  <context>
    <name>Credential</name>
    <message>
      <source>Copy the key again.</source>
      <translation>请重新复制密钥。</translation>
    </message>
    <message>
      <source>The key holds a space, a line break or another character that no key has.</source>
      <translation>密钥中含有空格、换行符或其他不应出现的字符。</translation>
    </message>
    <message>
      <source>The key is empty.</source>
      <translation>密钥为空。</translation>
    </message>
    <message>
      <source>The key is longer than %1 characters.</source>
      <translation>密钥超过了 %1 个字符。</translation>
    </message>
  </context>
  <context>
    <name>DataArguments</name>
    <message>
      <source>--data needs a file or a folder.</source>
      <translation>--data 需要一个文件或文件夹。</translation>
    </message>
    <message>
      <source>--set must follow the --data that it is for.</source>
      <translation>--set 必须跟在它所对应的 --data 之后。</translation>
    </message>
    <message>
      <source>--set takes KEY=VALUE, not “%1”.</source>
      <translation>--set 需要 KEY=VALUE 格式，而不是“%1”。</translation>
    </message>
  </context>
  <context>
    <name>Database</name>
    <message>
      <source>%1 is not an Assay project.</source>
      <translation>%1 不是 Assay 项目。</translation>
    </message>
    <message>
      <source>%1 is not the database of an Assay project.</source>
      <translation>%1 不是 Assay 项目的数据库。</translation>
    </message>
    <message>
      <source>%1 is read-only.</source>
      <translation>%1 是只读的。</translation>
    </message>
    <message>
      <source>Allow writing to it, or copy the project to a folder of your own.</source>
      <translation>请允许写入，或将项目复制到您自己的文件夹。</translation>
    </message>
    <message>
      <source>Check the disk and try again.</source>
      <translation>请检查磁盘后重试。</translation>
    </message>
    <message>
      <source>Free some space and try again. Earlier work is safe.</source>
      <translation>请释放一些空间后重试。之前的工作不受影响。</translation>
    </message>
    <message>
      <source>It was left as it is. Restore the project from a backup, or start a new one.</source>
      <translation>未作任何改动。请从备份恢复项目，或新建项目。</translation>
    </message>
    <message>
      <source>It was left as it is. Update Assay to open it.</source>
      <translation>未作任何改动。请更新 Assay 后再打开。</translation>
    </message>
    <message>
      <source>Qt's SQLite driver is not installed.</source>
      <translation>未安装 Qt 的 SQLite 驱动程序。</translation>
    </message>
    <message>
      <source>Reinstall Assay.</source>
      <translation>请重新安装 Assay。</translation>
    </message>
    <message>
      <source>The disk is full, so %1 could not be written.</source>
      <translation>磁盘已满，无法写入 %1。</translation>
    </message>
    <message>
      <source>The disk would not read or write %1. It may be full, over a quota or disconnected.</source>
      <translation>无法读写 %1。磁盘可能已满、超出配额或已断开连接。</translation>
    </message>
    <message>
      <source>The project %1 was saved by a newer version of Assay.</source>
      <translation>项目 %1 由更新版本的 Assay 保存。</translation>
    </message>
    <message>
      <source>The project could not be brought up to this version of Assay, and was left as it is. %1</source>
      <translation>无法将项目升级到此版本的 Assay，项目未作改动。%1</translation>
    </message>
    <message>
      <source>The project's database %1 failed: %2.</source>
      <translation>项目数据库 %1 出错：%2。</translation>
    </message>
    <message>
      <source>The project's database %1 is damaged (%2).</source>
      <translation>项目数据库 %1 已损坏（%2）。</translation>
    </message>
    <message>
      <source>a table cannot be read</source>
      <translation>有一个数据表无法读取</translation>
    </message>
    <message>
      <source>the file is empty</source>
      <translation>文件为空</translation>
    </message>
  </context>
  <context>
    <name>Desk</name>
    <message>
      <source>Project notes can hold %1 characters, and these have %2.</source>
      <translation>项目备注最多可包含 %1 个字符，当前有 %2 个。</translation>
    </message>
  </context>
  <context>
    <name>Desktop</name>
    <message>
      <source>Assay is already running, but does not answer.</source>
      <translation>Assay 已在运行，但没有响应。</translation>
    </message>
    <message>
      <source>There is no display to open the window on. “assay --help” lists the commands that need none.</source>
      <translation>没有可用于打开窗口的显示器。“assay --help”会列出无需显示器的命令。</translation>
    </message>
  </context>
  <context>
    <name>Doctor</name>
    <message>
      <source>No temporary folder could be made: %1</source>
      <translation>无法创建临时文件夹：%1</translation>
    </message>
    <message>
      <source>The helper is %1, and Python is %2.</source>
      <translation>辅助程序为 %1，Python 为 %2。</translation>
    </message>
  </context>
  <context>
    <name>DoctorCommand</name>
    <message>
      <source>Choose restricted, standard, large or custom.</source>
      <translation>请选择 restricted、standard、large 或 custom。</translation>
    </message>
    <message>
      <source>FAILED</source>
      <translation>失败</translation>
    </message>
    <message>
      <source>Only local and container can be tested from here.</source>
      <translation>从这里只能测试 local 和 container。</translation>
    </message>
    <message>
      <source>The profile to test: restricted, standard, large or custom. Without it, that of new conversations.</source>
      <translation>要测试的配置：restricted、standard、large 或 custom。省略时使用新对话的配置。</translation>
    </message>
    <message>
      <source>There is no profile named “%1”.</source>
      <translation>没有名为“%1”的配置。</translation>
    </message>
    <message>
      <source>To test a server’s sandbox, run “assay doctor” on it.</source>
      <translation>要测试服务器的沙盒，请在该服务器上运行“assay doctor”。</translation>
    </message>
    <message>
      <source>Where to test it: local (default) or container.</source>
      <translation>测试位置：local（默认）或 container。</translation>
    </message>
    <message>
      <source>ok</source>
      <translation>正常</translation>
    </message>
  </context>
  <context>
    <name>Document</name>
    <message>
      <source>%1 (it failed, and only its start took effect)</source>
      <translation>%1（已失败，仅开头部分生效）</translation>
    </message>
    <message>
      <source>Long tables left out: %1</source>
      <translation>已略去的长表格：%1</translation>
    </message>
    <message>
      <source>Out of date: a step or a table that this rests on has changed since.</source>
      <translation>已过时：其所依据的步骤或数据表此后已更改。</translation>
    </message>
    <message>
      <source>This analysis also used commands or workspace files. A notebook, a script or a recipe repeats only its Python and SQL, and does not carry those files.</source>
      <translation>此分析还使用了命令或工作文件夹中的文件。笔记本、脚本或配方只会重复其中的 Python 和 SQL，且不包含这些文件。</translation>
    </message>
  </context>
  <context>
    <name>DocumentBuilder</name>
    <message>
      <source>Left out, because it may hold values of columns that were hidden afterwards.</source>
      <translation>已排除，因为可能含有之后被隐藏的列的值。</translation>
    </message>
    <message>
      <source>Left out, because its conversation was deleted.</source>
      <translation>已排除，因为其对话已被删除。</translation>
    </message>
    <message>
      <source>Left out, because its step no longer shows it.</source>
      <translation>已排除，因为其步骤不再显示它。</translation>
    </message>
    <message>
      <source>Pin an answer, a table or a chart.</source>
      <translation>请固定一个回答、数据表或图表。</translation>
    </message>
    <message>
      <source>The report is empty.</source>
      <translation>报告为空。</translation>
    </message>
  </context>
  <context>
    <name>DownloadAddress</name>
    <message>
      <source>%1 is not a public host with https on its usual port.</source>
      <translation>%1 不是在常规端口上使用 https 的公共主机。</translation>
    </message>
    <message>
      <source>A token for the host can be saved in Settings.</source>
      <translation>可以在设置中保存该主机的令牌。</translation>
    </message>
    <message>
      <source>An address may have at most %1 characters.</source>
      <translation>地址最多 %1 个字符。</translation>
    </message>
    <message>
      <source>An address may not hold a login.</source>
      <translation>地址中不能包含登录信息。</translation>
    </message>
    <message>
      <source>Give a whole one that begins with https://.</source>
      <translation>请提供以 https:// 开头的完整地址。</translation>
    </message>
    <message>
      <source>It can be reached only if it is listed among the own hosts in Settings.</source>
      <translation>只有列入设置中的“自有主机”后才能访问它。</translation>
    </message>
    <message>
      <source>That is not a valid address.</source>
      <translation>这不是有效的地址。</translation>
    </message>
  </context>
  <context>
    <name>DownloadCall</name>
    <message>
      <source>Downloads are turned off in Settings.</source>
      <translation>下载已在设置中关闭。</translation>
    </message>
    <message>
      <source>Nobody can approve a download on the command line.</source>
      <translation>命令行中无人可以批准下载。</translation>
    </message>
    <message>
      <source>The Restricted profile allows no downloads.</source>
      <translation>受限配置不允许下载。</translation>
    </message>
    <message>
      <source>The server is asked for the branch %1.</source>
      <translation>将向服务器请求分支 %1。</translation>
    </message>
    <message>
      <source>The server sees the whole address. Up to %1 is saved to the workspace as %2.</source>
      <translation>服务器会看到完整地址。最多 %1 的内容将以 %2 为名保存到工作文件夹。</translation>
    </message>
    <message>
      <source>Your token for this host is sent with the request.</source>
      <translation>您用于此主机的令牌会随请求发送。</translation>
    </message>
  </context>
  <context>
    <name>DownloadMessages</name>
    <message>
      <source>%1 answered with status %2.</source>
      <translation>%1 返回了状态码 %2。</translation>
    </message>
    <message>
      <source>%1 redirects the request again and again.</source>
      <translation>%1 反复重定向该请求。</translation>
    </message>
    <message>
      <source>%1 redirects to an address that cannot be used.</source>
      <translation>%1 重定向到了无法使用的地址。</translation>
    </message>
    <message>
      <source>%1 sent nothing for %2, so nothing was kept.</source>
      <translation>%1 已有 %2没有发送数据，因此未保留任何内容。</translation>
    </message>
    <message>
      <source>A download may reach only the host that was approved.</source>
      <translation>下载时只能访问已批准的主机。</translation>
    </message>
    <message>
      <source>Cancelled. Nothing was downloaded.</source>
      <translation>已取消，未下载任何内容。</translation>
    </message>
    <message>
      <source>Check the address, and the host's token in Settings.</source>
      <translation>请检查地址，以及设置中该主机的令牌。</translation>
    </message>
    <message>
      <source>Check the address.</source>
      <translation>请检查地址。</translation>
    </message>
    <message>
      <source>Check the address. If it is private, save a token for the host in Settings.</source>
      <translation>请检查地址。如果它是私有的，请在设置中保存该主机的令牌。</translation>
    </message>
    <message>
      <source>Download an archive of the repository.</source>
      <translation>请下载该仓库的压缩包。</translation>
    </message>
    <message>
      <source>Free some space and try again.</source>
      <translation>请释放一些空间后重试。</translation>
    </message>
    <message>
      <source>If you trust it, list it among the own hosts in Settings.</source>
      <translation>如果您信任它，请将它列入设置中的“自有主机”。</translation>
    </message>
    <message>
      <source>If your organisation issued it, add the issuer to the system's certificates, or name its file in SSL_CERT_FILE.</source>
      <translation>如果它由您的组织签发，请将签发者添加到系统证书中，或在 SSL_CERT_FILE 中指定其文件。</translation>
    </message>
    <message>
      <source>Install it, or download an archive of the repository.</source>
      <translation>请安装它，或下载该仓库的压缩包。</translation>
    </message>
    <message>
      <source>Nothing can be cloned on macOS, where a sandbox cannot start git.</source>
      <translation>macOS 上的沙盒无法启动 git，因此无法克隆。</translation>
    </message>
    <message>
      <source>Nothing can be downloaded under reduced isolation, which is always offline.</source>
      <translation>降级隔离始终离线，因此无法下载。</translation>
    </message>
    <message>
      <source>The address redirects to another host, which needs an approval of its own: %1</source>
      <translation>该地址重定向到另一台主机，需要单独批准：%1</translation>
    </message>
    <message>
      <source>The answer of %1 holds your token, so nothing was kept.</source>
      <translation>%1 的响应中含有您的令牌，因此未保留任何内容。</translation>
    </message>
    <message>
      <source>The certificate of %1 is not trusted.</source>
      <translation>%1 的证书不受信任。</translation>
    </message>
    <message>
      <source>The disk is full.</source>
      <translation>磁盘已满。</translation>
    </message>
    <message>
      <source>The download failed: %1</source>
      <translation>下载失败：%1</translation>
    </message>
    <message>
      <source>The download is larger than the limit of %1, so nothing was kept.</source>
      <translation>下载内容超过了 %1 的上限，因此未保留任何内容。</translation>
    </message>
    <message>
      <source>The download was cut off, so nothing was kept.</source>
      <translation>下载中断，因此未保留任何内容。</translation>
    </message>
    <message>
      <source>The download was stopped after %1.</source>
      <translation>下载在 %1后被停止。</translation>
    </message>
    <message>
      <source>The download was stopped, because it needed too much memory.</source>
      <translation>下载所需内存过多，已被停止。</translation>
    </message>
    <message>
      <source>The repository has more than the limit of %1 files and folders, so nothing was kept.</source>
      <translation>仓库超过了 %1 个文件和文件夹的上限，因此未保留任何内容。</translation>
    </message>
    <message>
      <source>The repository has no branch or tag named %1.</source>
      <translation>仓库中没有名为 %1 的分支或标签。</translation>
    </message>
    <message>
      <source>The repository is empty, or has no default branch.</source>
      <translation>仓库为空，或没有默认分支。</translation>
    </message>
    <message>
      <source>There is no git repository at that address.</source>
      <translation>该地址上没有 git 仓库。</translation>
    </message>
    <message>
      <source>Try again later.</source>
      <translation>请稍后重试。</translation>
    </message>
    <message>
      <source>git is not installed on this computer.</source>
      <translation>本机未安装 git。</translation>
    </message>
  </context>
  <context>
    <name>DownloadRequest</name>
    <message>
      <source>Give one of at most %1 bytes, with no folder and no dot or hyphen at its start.</source>
      <translation>请提供不超过 %1 字节的名称，不含文件夹，且不以点或连字符开头。</translation>
    </message>
    <message>
      <source>That is not the name of a branch or a tag.</source>
      <translation>这不是分支或标签的名称。</translation>
    </message>
    <message>
      <source>That name cannot be used in the workspace.</source>
      <translation>该名称不能在工作文件夹中使用。</translation>
    </message>
    <message>
      <source>The address of a repository may not have a query.</source>
      <translation>仓库地址不能带查询参数。</translation>
    </message>
  </context>
  <context>
    <name>DownloadStaging</name>
    <message>
      <source>The download could not be put in the workspace: %1.</source>
      <translation>无法将下载内容放入工作文件夹：%1。</translation>
    </message>
    <message>
      <source>The download left something other than plain files, so nothing was kept.</source>
      <translation>下载留下了普通文件以外的内容，因此未保留任何内容。</translation>
    </message>
  </context>
  <context>
    <name>ExportCommand</name>
    <message>
      <source>--%1 applies only to a recipe.</source>
      <translation>--%1 仅适用于配方。</translation>
    </message>
    <message>
      <source>--%1 is missing.</source>
      <translation>缺少 --%1。</translation>
    </message>
    <message>
      <source>--brief applies only to a PDF.</source>
      <translation>--brief 仅适用于 PDF。</translation>
    </message>
    <message>
      <source>--no-code does not apply to a notebook, a script or a recipe.</source>
      <translation>--no-code 不适用于笔记本、脚本或配方。</translation>
    </message>
    <message>
      <source>Export the project's report in place of the conversation.</source>
      <translation>导出项目的报告而不是对话。</translation>
    </message>
    <message>
      <source>Include hidden columns, and all that is older than their hiding.</source>
      <translation>包含隐藏的列以及早于隐藏操作的所有内容。</translation>
    </message>
    <message>
      <source>Leave the steps' code out.</source>
      <translation>不包含步骤的代码。</translation>
    </message>
    <message>
      <source>Parts left out because they are older than a hiding: %L1. --include-hidden includes them.</source>
      <translation>因早于隐藏操作而排除的部分：%L1 个。--include-hidden 可包含它们。</translation>
    </message>
    <message>
      <source>Put only the text, charts and short tables into the PDF.</source>
      <translation>PDF 中只包含文字、图表和短表格。</translation>
    </message>
    <message>
      <source>Put the tables into the recipe.</source>
      <translation>把数据表放入配方。</translation>
    </message>
    <message>
      <source>The file to write. Its ending picks the format: html, pdf, xlsx, ipynb, py, assay, csv or parquet.</source>
      <translation>要写入的文件。扩展名决定格式：html、pdf、xlsx、ipynb、py、assay、csv 或 parquet。</translation>
    </message>
    <message>
      <source>The project whose latest conversation to export.</source>
      <translation>要导出其最新对话的项目。</translation>
    </message>
    <message>
      <source>There is no project in %1.</source>
      <translation>%1 中没有项目。</translation>
    </message>
  </context>
  <context>
    <name>ExportWording</name>
    <message>
      <source>%1 could not be written: %2</source>
      <translation>无法写入 %1：%2</translation>
    </message>
    <message>
      <source>%1 was not written, because a stored table is damaged.</source>
      <translation>已存储的数据表损坏，未写入 %1。</translation>
    </message>
    <message>
      <source>An Excel sheet holds at most %1 columns.</source>
      <translation>一个 Excel 工作表最多容纳 %1 列。</translation>
    </message>
    <message>
      <source>Assay writes at most %1 sheets to a workbook.</source>
      <translation>Assay 最多向一个工作簿写入 %1 个工作表。</translation>
    </message>
    <message>
      <source>Export fewer tables and charts, or fewer rows.</source>
      <translation>请减少导出的数据表、图表或行数。</translation>
    </message>
    <message>
      <source>Export the table as CSV or Parquet.</source>
      <translation>请将数据表导出为 CSV 或 Parquet。</translation>
    </message>
    <message>
      <source>Free some space and try again.</source>
      <translation>请释放一些空间后重试。</translation>
    </message>
    <message>
      <source>Printed lines left out: %1.</source>
      <translation>省略的输出行：%1 行。</translation>
    </message>
    <message>
      <source>Rows that continue on further sheets, because one holds 1,048,575: %1.</source>
      <translation>因一个工作表只能容纳 1,048,575 行而延续到后续工作表的行：%1 行。</translation>
    </message>
    <message>
      <source>Run its step again, or add its file again.</source>
      <translation>请重新运行其步骤或重新添加其文件。</translation>
    </message>
    <message>
      <source>Texts cut at Excel’s limit of 32,767 characters: %1.</source>
      <translation>按 Excel 的 32,767 字符上限截断的文本：%1 个。</translation>
    </message>
    <message>
      <source>Texts that got an apostrophe in front, so that no spreadsheet runs them as formulas: %1.</source>
      <translation>为避免电子表格当作公式运行而加了前导撇号的文本：%1 个。</translation>
    </message>
    <message>
      <source>The disk became full while %1 was being written.</source>
      <translation>写入 %1 时磁盘已满。</translation>
    </message>
    <message>
      <source>The table was not kept at full length. Rows written: %1.</source>
      <translation>该表未被完整保留。已写入 %1 行。</translation>
    </message>
    <message>
      <source>Values written as text, because Excel holds no infinity, no more than 15 digits and no date before March 1900: %1.</source>
      <translation>因 Excel 不支持无穷大、超过 15 位的数字和 1900 年 3 月之前的日期而写为文本的值：%1 个。</translation>
    </message>
  </context>
  <context>
    <name>ExportWords</name>
    <message>
      <source>No step shows a table, so there is none to export.</source>
      <translation>没有步骤显示数据表，因此无可导出。</translation>
    </message>
    <message>
      <source>Open it in the grid, and export it from there.</source>
      <translation>请在网格中打开它，再从那里导出。</translation>
    </message>
    <message>
      <source>The ending of %1 names no format.</source>
      <translation>%1 的扩展名不对应任何格式。</translation>
    </message>
    <message>
      <source>The last table was not kept at full length.</source>
      <translation>最后一个数据表未被完整保留。</translation>
    </message>
    <message>
      <source>Use one of these: %1.</source>
      <translation>请使用以下之一：%1。</translation>
    </message>
  </context>
  <context>
    <name>FetchProgress</name>
    <message>
      <source>Asking the package index…</source>
      <translation>正在查询软件包索引…</translation>
    </message>
    <message>
      <source>Downloading %1…</source>
      <translation>正在下载 %1…</translation>
    </message>
    <message>
      <source>Downloading %1… %2 so far</source>
      <translation>正在下载 %1… 已下载 %2</translation>
    </message>
    <message>
      <source>Preparing…</source>
      <translation>正在准备…</translation>
    </message>
    <message>
      <source>Unpacking…</source>
      <translation>正在解压…</translation>
    </message>
  </context>
  <context>
    <name>FetcherMessages</name>
    <message>
      <source>%1 could not be reached.</source>
      <translation>无法连接 %1。</translation>
    </message>
    <message>
      <source>%1 was not installed, because a module named %2 is already here.</source>
      <translation>未安装 %1，因为已有名为 %2 的模块。</translation>
    </message>
    <message>
      <source>A download did not match its checksum, so nothing was installed.</source>
      <translation>下载内容与其校验和不符，因此未安装任何内容。</translation>
    </message>
    <message>
      <source>An install may reach only the package index and its file host.</source>
      <translation>安装时只能访问软件包索引及其文件服务器。</translation>
    </message>
    <message>
      <source>Ask for a version that works with it.</source>
      <translation>请指定与之兼容的版本。</translation>
    </message>
    <message>
      <source>Assay installs only wheels, because other packages run code as they install.</source>
      <translation>Assay 只安装 wheel，因为其他软件包在安装时会运行代码。</translation>
    </message>
    <message>
      <source>Check its spelling.</source>
      <translation>请检查拼写。</translation>
    </message>
    <message>
      <source>Check pip's configuration, which “pip config debug” shows.</source>
      <translation>请检查 pip 的配置，可用“pip config debug”查看。</translation>
    </message>
    <message>
      <source>Check your connection and try again.</source>
      <translation>请检查网络连接后重试。</translation>
    </message>
    <message>
      <source>Free some space and try again.</source>
      <translation>请释放一些空间后重试。</translation>
    </message>
    <message>
      <source>Nothing can be installed under reduced isolation, which is always offline.</source>
      <translation>降级隔离始终离线，无法安装任何内容。</translation>
    </message>
    <message>
      <source>That would replace %1, which is already installed.</source>
      <translation>这会替换已安装的 %1。</translation>
    </message>
    <message>
      <source>The Python runtime lacks pip.</source>
      <translation>Python 运行环境缺少 pip。</translation>
    </message>
    <message>
      <source>The certificate of the package index %1 is not trusted.</source>
      <translation>软件包索引 %1 的证书不受信任。</translation>
    </message>
    <message>
      <source>The certificates in %1 could not be read.</source>
      <translation>无法读取 %1 中的证书。</translation>
    </message>
    <message>
      <source>The disk is full.</source>
      <translation>磁盘已满。</translation>
    </message>
    <message>
      <source>The install failed: %1</source>
      <translation>安装失败：%1</translation>
    </message>
    <message>
      <source>The install was stopped after an hour.</source>
      <translation>安装已在一小时后停止。</translation>
    </message>
    <message>
      <source>The install was stopped, because it needed too much memory.</source>
      <translation>安装所需内存过多，已停止。</translation>
    </message>
    <message>
      <source>The install was stopped, because it took more than %1 of disk.</source>
      <translation>安装占用的磁盘超过 %1，已停止。</translation>
    </message>
    <message>
      <source>The package index %1 answered with error %2.</source>
      <translation>软件包索引 %1 返回了错误 %2。</translation>
    </message>
    <message>
      <source>The package index %1 refused your login.</source>
      <translation>软件包索引 %1 拒绝了您的登录。</translation>
    </message>
    <message>
      <source>The package index has no package named %1.</source>
      <translation>软件包索引中没有名为 %1 的软件包。</translation>
    </message>
    <message>
      <source>The package index has no wheel of %1 for this computer.</source>
      <translation>软件包索引中没有适用于本机的 %1 wheel。</translation>
    </message>
    <message>
      <source>These packages need versions that conflict with each other.</source>
      <translation>这些软件包所需的版本相互冲突。</translation>
    </message>
    <message>
      <source>Try again later.</source>
      <translation>请稍后重试。</translation>
    </message>
    <message>
      <source>pip is set to use no package index.</source>
      <translation>pip 被设置为不使用软件包索引。</translation>
    </message>
    <message>
      <source>pip's configuration could not be read.</source>
      <translation>无法读取 pip 的配置。</translation>
    </message>
    <message>
      <source>pip's package index %1 is not an http or https address.</source>
      <translation>pip 的软件包索引 %1 不是 http 或 https 地址。</translation>
    </message>
  </context>
  <context>
    <name>FigureWords</name>
    <message>
      <source>Line %1</source>
      <translation>第 %1 行</translation>
    </message>
    <message>
      <source>Not computed by any step: %1</source>
      <translation>未经任何步骤计算：%1</translation>
    </message>
    <message>
      <source>Number of columns</source>
      <translation>列数</translation>
    </message>
    <message>
      <source>Number of rows</source>
      <translation>行数</translation>
    </message>
    <message>
      <source>Row %1</source>
      <translation>第 %1 行</translation>
    </message>
    <message>
      <source>Row warning</source>
      <translation>行警告</translation>
    </message>
    <message>
      <source>Step %1</source>
      <translation>步骤 %1</translation>
    </message>
    <message>
      <source>Step %1: %2</source>
      <translation>步骤 %1：%2</translation>
    </message>
  </context>
  <context>
    <name>FileContent</name>
    <message>
      <source>%1 × %2 pixels</source>
      <translation>%1 × %2 像素</translation>
    </message>
    <message>
      <source>Assay follows no link in a workspace.</source>
      <translation>Assay 不会跟随工作文件夹中的链接。</translation>
    </message>
    <message>
      <source>Folder</source>
      <translation>文件夹</translation>
    </message>
    <message>
      <source>Link</source>
      <translation>链接</translation>
    </message>
    <message>
      <source>No preview</source>
      <translation>无预览</translation>
    </message>
    <message>
      <source>The first %1 are shown.</source>
      <translation>仅显示前 %1。</translation>
    </message>
    <message>
      <source>There is no preview of this kind of file. Save a copy to open it.</source>
      <translation>此类文件无法预览。请保存副本后打开。</translation>
    </message>
    <message>
      <source>This file is empty</source>
      <translation>此文件为空</translation>
    </message>
    <message>
      <source>This is not a regular file, or its name is not valid text.</source>
      <translation>这不是普通文件，或其名称不是有效文本。</translation>
    </message>
    <message>
      <source>This picture is damaged, or is over the limit of %1 or %2 million pixels.</source>
      <translation>此图片已损坏，或超过了 %1 或 %2 百万像素的上限。</translation>
    </message>
  </context>
  <context>
    <name>FileItem</name>
    <message>
      <source>Link</source>
      <translation>链接</translation>
    </message>
    <message>
      <source>No files</source>
      <translation>没有文件</translation>
    </message>
    <message>
      <source>Only %1 entries are listed.</source>
      <translation>仅列出 %1 项。</translation>
    </message>
    <message>
      <source>Reading…</source>
      <translation>正在读取…</translation>
    </message>
    <message>
      <source>Trash, which code can read</source>
      <translation>回收站，代码可以读取</translation>
    </message>
  </context>
  <context>
    <name>FileTypes</name>
    <message>
      <source>Compressed files</source>
      <translation>压缩文件</translation>
    </message>
    <message>
      <source>JSON files</source>
      <translation>JSON 文件</translation>
    </message>
    <message>
      <source>Parquet and Arrow files</source>
      <translation>Parquet 和 Arrow 文件</translation>
    </message>
    <message>
      <source>SQLite databases</source>
      <translation>SQLite 数据库</translation>
    </message>
    <message>
      <source>Text tables</source>
      <translation>文本数据表</translation>
    </message>
    <message>
      <source>Workbooks</source>
      <translation>工作簿</translation>
    </message>
  </context>
  <context>
    <name>Files</name>
    <message>
      <source>%1 could not be moved to the trash, so nothing was deleted.</source>
      <translation>无法将 %1 移到回收站，因此未删除任何内容。</translation>
    </message>
    <message>
      <source>%1 could not be written: %2.</source>
      <translation>无法写入 %1：%2。</translation>
    </message>
    <message>
      <source>Check that its disk has a trash that you may write to, and free space.</source>
      <translation>请检查其所在磁盘是否有可写入的回收站和可用空间。</translation>
    </message>
  </context>
  <context>
    <name>Fingerprint</name>
    <message>
      <source>%1 could not be copied to the project: %2.</source>
      <translation>无法将 %1 复制到项目：%2。</translation>
    </message>
  </context>
  <context>
    <name>FitWords</name>
    <message>
      <source>%1 lacks the column “%2”.</source>
      <translation>%1 缺少列“%2”。</translation>
    </message>
    <message>
      <source>In %1, the column “%2” has the type %3 and not %4.</source>
      <translation>%1 中的列“%2”类型为 %3，而不是 %4。</translation>
    </message>
    <message>
      <source>The file for %1 has no column “%2”.</source>
      <translation>%1 的文件中没有列“%2”。</translation>
    </message>
    <message>
      <source>The recipe expects no column “%1” in %2.</source>
      <translation>配方并不需要 %2 中的列“%1”。</translation>
    </message>
    <message>
      <source>“%1” cannot stand for two columns.</source>
      <translation>“%1”不能同时代替两列。</translation>
    </message>
  </context>
  <context>
    <name>FormatWording</name>
    <message>
      <source>%1 gave different values each time it was read.</source>
      <translation>每次读取 %1 得到的值都不同。</translation>
    </message>
    <message>
      <source>%1 has more than %2 layers of packing.</source>
      <translation>%1 的嵌套压缩超过了 %2 层。</translation>
    </message>
    <message>
      <source>%1 has no sheet, table or file named “%2”.</source>
      <translation>%1 中没有名为“%2”的工作表、数据表或文件。</translation>
    </message>
    <message>
      <source>%1 holds %2 files; the limit is %3.</source>
      <translation>%1 包含 %2 个文件，上限为 %3 个。</translation>
    </message>
    <message>
      <source>%1 holds more than %2 of JSON that is not a list of records.</source>
      <translation>%1 中不属于记录列表的 JSON 超过了 %2。</translation>
    </message>
    <message>
      <source>%1 holds no table.</source>
      <translation>%1 中没有数据表。</translation>
    </message>
    <message>
      <source>%1 is damaged or incomplete (%2: %3).</source>
      <translation>%1 已损坏或不完整（%2：%3）。</translation>
    </message>
    <message>
      <source>%1 is in the %2 format, which Assay does not read.</source>
      <translation>%1 是 %2 格式，Assay 无法读取。</translation>
    </message>
    <message>
      <source>%1 is protected by a password.</source>
      <translation>%1 受密码保护。</translation>
    </message>
    <message>
      <source>%1 unpacks to more than %2, the limit for a file of its size.</source>
      <translation>%1 解压后超过 %2，这是此大小文件的上限。</translation>
    </message>
    <message>
      <source>A sheet of %1 spans more than the limit of %2 cells.</source>
      <translation>%1 中有工作表的范围超过了 %2 个单元格的上限。</translation>
    </message>
    <message>
      <source>A view in %1 gave no rows for %2 seconds.</source>
      <translation>%1 中有视图在 %2 秒内未返回任何行。</translation>
    </message>
    <message>
      <source>A view in %1 has more than the limit of %2 rows.</source>
      <translation>%1 中有视图超过了 %2 行的上限。</translation>
    </message>
    <message>
      <source>Any cells with an error such as #N/A were read as missing.</source>
      <translation>如有单元格含 #N/A 等错误，均已按缺失值读取。</translation>
    </message>
    <message>
      <source>Binary values in %1 are written as hexadecimal text.</source>
      <translation>%1 中的二进制值以十六进制文本表示。</translation>
    </message>
    <message>
      <source>Cells with an error such as %1 were read as missing: %2 in all.</source>
      <translation>含有 %1 等错误的单元格已按缺失值读取：共 %2 个。</translation>
    </message>
    <message>
      <source>Choose its encoding in the import options, or save it as UTF-8.</source>
      <translation>请在导入选项中选择其编码，或将其另存为 UTF-8。</translation>
    </message>
    <message>
      <source>Copy, download or export it again.</source>
      <translation>请重新复制、下载或导出。</translation>
    </message>
    <message>
      <source>Delete any stray cells far from the table, or save it as CSV.</source>
      <translation>请删除远离数据表的零散单元格，或将其另存为 CSV。</translation>
    </message>
    <message>
      <source>Export it as JSON Lines, or as an array with one object for each row.</source>
      <translation>请导出为 JSON Lines，或每行对应一个对象的数组。</translation>
    </message>
    <message>
      <source>Files that hold no table were left out: %1.</source>
      <translation>已略去不含数据表的文件：%1。</translation>
    </message>
    <message>
      <source>Files with different columns were left out: %1.</source>
      <translation>已略去列不相同的文件：%1。</translation>
    </message>
    <message>
      <source>Formulas without a saved result were read as missing: %1 in all. To calculate them, open the workbook and save it.</source>
      <translation>未保存结果的公式已按缺失值读取：共 %1 个。要计算它们，请打开工作簿并保存。</translation>
    </message>
    <message>
      <source>Further notices on single files are not shown: %1.</source>
      <translation>另有 %1 条关于单个文件的提示未显示。</translation>
    </message>
    <message>
      <source>Give a name such as utf-8, utf-16-le, windows-1251 or shift_jis.</source>
      <translation>请指定 utf-8、utf-16-le、windows-1251 或 shift_jis 等名称。</translation>
    </message>
    <message>
      <source>It holds %1.</source>
      <translation>其中包含 %1。</translation>
    </message>
    <message>
      <source>Labels in merged cells were repeated in each of their rows.</source>
      <translation>合并单元格中的标签已重复填入其所跨的每一行。</translation>
    </message>
    <message>
      <source>Line %1 of %2 is not valid %3 text.</source>
      <translation>%2 的第 %1 行不是有效的 %3 文本。</translation>
    </message>
    <message>
      <source>Line %1 of %2 is not valid JSON.</source>
      <translation>%2 的第 %1 行不是有效的 JSON。</translation>
    </message>
    <message>
      <source>Lines that are not complete JSON records were set aside: %1 in all, starting with line %2.</source>
      <translation>已排除不是完整 JSON 记录的行：共 %1 行，始于第 %2 行。</translation>
    </message>
    <message>
      <source>NaN in %1 was read as missing.</source>
      <translation>%1 中的 NaN 已按缺失值读取。</translation>
    </message>
    <message>
      <source>Numbers stored as text in %1 were read as numbers.</source>
      <translation>%1 中以文本形式存储的数字已按数字读取。</translation>
    </message>
    <message>
      <source>Save a copy without the password and add that.</source>
      <translation>请另存一份不带密码的副本后再添加。</translation>
    </message>
    <message>
      <source>Save the table as CSV and add that.</source>
      <translation>请将数据表另存为 CSV 后再添加。</translation>
    </message>
    <message>
      <source>Some objects repeat %1. Each further value has a numbered column of its own.</source>
      <translation>部分对象中 %1 重复出现。多出的每个值各占一个带编号的列。</translation>
    </message>
    <message>
      <source>The JSON in %1 breaks off at line %2.</source>
      <translation>%1 中的 JSON 在第 %2 行中断。</translation>
    </message>
    <message>
      <source>The column “%1” was kept as text because of “%2” in row %3.</source>
      <translation>由于第 %3 行有“%2”，列“%1”已保留为文本。</translation>
    </message>
    <message>
      <source>The file is not UTF-8, so it was read as %1. Check that its letters look right.</source>
      <translation>该文件不是 UTF-8 编码，已按 %1 读取。请检查文字是否显示正常。</translation>
    </message>
    <message>
      <source>The file mixes UTF-8 with another encoding, first in line %1. Those cells were read as %2. Check that their letters look right.</source>
      <translation>文件混用了 UTF-8 和另一种编码，首次出现在第 %1 行。这些单元格已按 %2 读取。请检查文字是否显示正常。</translation>
    </message>
    <message>
      <source>The files differ in their columns: the rows from %1 have no values for %2.</source>
      <translation>各文件的列不一致：来自 %1 的行没有 %2 的值。</translation>
    </message>
    <message>
      <source>The files disagree on the type of %1, so all values are text.</source>
      <translation>%1 的类型在各文件中不一致，因此所有值均为文本。</translation>
    </message>
    <message>
      <source>The first is %1.</source>
      <translation>第一个是 %1。</translation>
    </message>
    <message>
      <source>The option “%1” does not apply to %2.</source>
      <translation>选项“%1”不适用于 %2。</translation>
    </message>
    <message>
      <source>The options are: %1.</source>
      <translation>可用的选项有：%1。</translation>
    </message>
    <message>
      <source>The rows were taken from “%1”, leaving out %2.</source>
      <translation>各行取自“%1”，略去了 %2。</translation>
    </message>
    <message>
      <source>The sheet “%1” of %2 is empty.</source>
      <translation>%2 的工作表“%1”是空的。</translation>
    </message>
    <message>
      <source>The sheets of %1 take more than the limit of %2.</source>
      <translation>%1 的工作表超过了 %2 的上限。</translation>
    </message>
    <message>
      <source>Unpack it and add the files inside.</source>
      <translation>请解压后添加其中的文件。</translation>
    </message>
    <message>
      <source>Wait until it has been written, or add a copy.</source>
      <translation>请等待写入完成，或添加其副本。</translation>
    </message>
    <message>
      <source>“%1” in row %2 of %3 does not fit the type chosen for the column “%4”.</source>
      <translation>%3 第 %2 行的“%1”不符合为列“%4”选择的类型。</translation>
    </message>
    <message>
      <source>“%1” is not a known encoding.</source>
      <translation>“%1”不是已知的编码。</translation>
    </message>
    <message>
      <source>“%1” is not an import option.</source>
      <translation>“%1”不是导入选项。</translation>
    </message>
    <message>
      <source>“%1” was read. The file also holds %2.</source>
      <translation>已读取“%1”。文件中还包含 %2。</translation>
    </message>
  </context>
  <context>
    <name>Gate</name>
    <message>
      <source>The price of %1 is unknown, so your spending cap cannot be kept. Choose another model, or remove the cap.</source>
      <translation>%1 的价格未知，因此无法保证不超过您的费用上限。请选择其他模型，或取消上限。</translation>
    </message>
    <message>
      <source>This conversation has cost %1, which reaches your spending cap. Raise the cap to go on.</source>
      <translation>此对话已花费 %1，达到了您的费用上限。请提高上限以继续。</translation>
    </message>
  </context>
  <context>
    <name>Help</name>
    <message>
      <source>A desktop data analyst. It is free software under the GNU General Public License, version 3, and comes with no warranty.</source>
      <translation>桌面数据分析助手。本软件是依据 GNU 通用公共许可证第 3 版发布的自由软件，不提供任何担保。</translation>
    </message>
    <message>
      <source>About Assay</source>
      <translation>关于 Assay</translation>
    </message>
    <message>
      <source>Assay %1</source>
      <translation>Assay %1</translation>
    </message>
    <message>
      <source>Close</source>
      <translation>关闭</translation>
    </message>
    <message>
      <source>Complete a table or column name</source>
      <translation>补全表名或列名</translation>
    </message>
    <message>
      <source>Keyboard shortcuts</source>
      <translation>键盘快捷键</translation>
    </message>
    <message>
      <source>Licence</source>
      <translation>许可证</translation>
    </message>
    <message>
      <source>New line</source>
      <translation>换行</translation>
    </message>
    <message>
      <source>Other licences</source>
      <translation>其他许可证</translation>
    </message>
    <message>
      <source>Run an edited step</source>
      <translation>运行已编辑的步骤</translation>
    </message>
    <message>
      <source>Send or run</source>
      <translation>发送或运行</translation>
    </message>
    <message>
      <source>Stop, or leave an editor</source>
      <translation>停止或离开编辑器</translation>
    </message>
    <message>
      <source>This copy was built from source. Its libraries' licences are with your system's packages, and those of the Python packages are in build/runtime.</source>
      <translation>此副本从源代码构建。其所用库的许可证随系统软件包提供，Python 软件包的许可证位于 build/runtime。</translation>
    </message>
    <message>
      <source>Versions</source>
      <translation>版本</translation>
    </message>
    <message>
      <source>Versions and licences</source>
      <translation>版本和许可证</translation>
    </message>
    <message>
      <source>While writing</source>
      <translation>输入时</translation>
    </message>
  </context>
  <context>
    <name>HtmlWriter</name>
    <message>
      <source>%1 is traced to a result</source>
      <translation>%1 已溯源到一个结果</translation>
    </message>
    <message>
      <source>Close</source>
      <translation>关闭</translation>
    </message>
    <message>
      <source>Code of %1</source>
      <translation>%1 的代码</translation>
    </message>
    <message>
      <source>Figure</source>
      <translation>数字</translation>
    </message>
    <message>
      <source>Input: %1</source>
      <translation>输入：%1</translation>
    </message>
    <message>
      <source>Method</source>
      <translation>方法</translation>
    </message>
    <message>
      <source>Not computed</source>
      <translation>未经计算</translation>
    </message>
    <message>
      <source>Place</source>
      <translation>位置</translation>
    </message>
    <message>
      <source>Result</source>
      <translation>结果</translation>
    </message>
    <message>
      <source>Rows shown: %L1 of %L2. Columns shown: %L3 of %L4.</source>
      <translation>显示 %L2 行中的 %L1 行，%L4 列中的 %L3 列。</translation>
    </message>
    <message>
      <source>Step</source>
      <translation>步骤</translation>
    </message>
    <message>
      <source>Traced figures</source>
      <translation>已溯源的数字</translation>
    </message>
  </context>
  <context>
    <name>ImportCommand</name>
    <message numerus="yes">
      <source>%1: %2, %Ln column(s)</source>
      <translation>
        <numerusform>%1：%2，%Ln 列</numerusform>
      </translation>
    </message>
    <message>
      <source>--rows takes a whole number from 0 to %1.</source>
      <translation>--rows 需要一个 0 到 %1 之间的整数。</translation>
    </message>
    <message>
      <source>Notice: %1</source>
      <translation>提示：%1</translation>
    </message>
    <message>
      <source>Override a guess. Repeatable. The keys: %1.</source>
      <translation>覆盖自动判断的结果。可重复使用。可用的键：%1。</translation>
    </message>
    <message>
      <source>Set aside: %1</source>
      <translation>已排除：%1</translation>
    </message>
    <message>
      <source>Show the first N rows (default: 20).</source>
      <translation>显示前 N 行（默认：20）。</translation>
    </message>
    <message>
      <source>The file to read. A folder, or several files, become one table.</source>
      <translation>要读取的文件。文件夹或多个文件会合并为一个数据表。</translation>
    </message>
  </context>
  <context>
    <name>ImportWording</name>
    <message numerus="yes">
      <source>%1 and %n more: %2</source>
      <translation>
        <numerusform>%1 及另外 %n 个文件：%2</numerusform>
      </translation>
    </message>
    <message>
      <source>%1 could not be read: %2</source>
      <translation>无法读取 %1：%2</translation>
    </message>
    <message>
      <source>%1 holds binary data, not text.</source>
      <translation>%1 包含的是二进制数据，而不是文本。</translation>
    </message>
    <message>
      <source>%1 is empty.</source>
      <translation>%1 是空的。</translation>
    </message>
    <message>
      <source>%1: %2</source>
      <translation>%1：%2</translation>
    </message>
    <message>
      <source>Ask for fewer rows.</source>
      <translation>请减少行数。</translation>
    </message>
    <message>
      <source>At most %1 cells can be shown at once.</source>
      <translation>一次最多可显示 %1 个单元格。</translation>
    </message>
    <message>
      <source>Free some space and try again.</source>
      <translation>请释放一些空间后重试。</translation>
    </message>
    <message>
      <source>Remove it and add its file again.</source>
      <translation>请将其移除，然后重新添加其文件。</translation>
    </message>
    <message>
      <source>Save the table as CSV in UTF-8 and add that.</source>
      <translation>请将数据表另存为 UTF-8 编码的 CSV 后再添加。</translation>
    </message>
    <message>
      <source>Storing %1 needs about %2, but the disk has only %3 free.</source>
      <translation>保存 %1 约需 %2，但磁盘仅剩 %3 可用空间。</translation>
    </message>
    <message>
      <source>The disk became full while %1 was being stored.</source>
      <translation>保存 %1 时磁盘已满。</translation>
    </message>
    <message>
      <source>The reader noted “%1”.</source>
      <translation>读取时记录了“%1”。</translation>
    </message>
    <message>
      <source>The stored table %1 is damaged.</source>
      <translation>已保存的数据表 %1 已损坏。</translation>
    </message>
  </context>
  <context>
    <name>ImportWords</name>
    <message>
      <source>After a backslash</source>
      <translation>前加反斜杠</translation>
    </message>
    <message>
      <source>Arabic</source>
      <translation>阿拉伯文</translation>
    </message>
    <message>
      <source>Central European</source>
      <translation>中欧</translation>
    </message>
    <message>
      <source>Chinese</source>
      <translation>中文</translation>
    </message>
    <message>
      <source>Comma</source>
      <translation>逗号</translation>
    </message>
    <message>
      <source>Cyrillic</source>
      <translation>西里尔文</translation>
    </message>
    <message>
      <source>Day first</source>
      <translation>日在前</translation>
    </message>
    <message>
      <source>Doubled</source>
      <translation>连写两次</translation>
    </message>
    <message>
      <source>Greek</source>
      <translation>希腊文</translation>
    </message>
    <message>
      <source>Hebrew</source>
      <translation>希伯来文</translation>
    </message>
    <message>
      <source>Japanese</source>
      <translation>日文</translation>
    </message>
    <message>
      <source>Korean</source>
      <translation>韩文</translation>
    </message>
    <message>
      <source>Month first</source>
      <translation>月在前</translation>
    </message>
    <message>
      <source>No quotes</source>
      <translation>无引号</translation>
    </message>
    <message>
      <source>No separator</source>
      <translation>无分隔符</translation>
    </message>
    <message>
      <source>Only empty cells</source>
      <translation>仅空单元格</translation>
    </message>
    <message>
      <source>Semicolon</source>
      <translation>分号</translation>
    </message>
    <message>
      <source>Space</source>
      <comment>the character</comment>
      <translation>空格</translation>
    </message>
    <message>
      <source>Tab</source>
      <comment>the character</comment>
      <translation>制表符</translation>
    </message>
    <message>
      <source>Turkish</source>
      <translation>土耳其文</translation>
    </message>
    <message>
      <source>Vertical bar</source>
      <translation>竖线</translation>
    </message>
    <message>
      <source>Western</source>
      <translation>西欧</translation>
    </message>
    <message>
      <source>Year first</source>
      <translation>年在前</translation>
    </message>
    <message>
      <source>boolean</source>
      <translation>布尔值</translation>
    </message>
    <message>
      <source>date</source>
      <translation>日期</translation>
    </message>
    <message>
      <source>date and time</source>
      <translation>日期时间</translation>
    </message>
    <message>
      <source>decimal</source>
      <translation>小数</translation>
    </message>
    <message>
      <source>exact decimal</source>
      <translation>精确小数</translation>
    </message>
    <message>
      <source>integer</source>
      <translation>整数</translation>
    </message>
    <message>
      <source>text</source>
      <translation>文本</translation>
    </message>
    <message>
      <source>time</source>
      <translation>时间</translation>
    </message>
  </context>
  <context>
    <name>Install</name>
    <message>
      <source>Installed: %1.</source>
      <translation>已安装：%1。</translation>
    </message>
    <message>
      <source>Not installed: %1. %2</source>
      <translation>未安装：%1。%2</translation>
    </message>
    <message>
      <source>You declined to install %1.</source>
      <translation>您拒绝了安装 %1。</translation>
    </message>
  </context>
  <context>
    <name>InstallOption</name>
    <message>
      <source>Install this package in the project first. Repeatable.</source>
      <translation>先在项目中安装此软件包。可重复。</translation>
    </message>
  </context>
  <context>
    <name>KernelWording</name>
    <message>
      <source>%1 is not installed where the sandbox runs.</source>
      <translation>沙盒运行的位置未安装 %1。</translation>
    </message>
    <message>
      <source>A step cannot ask for input. Put the value in the code.</source>
      <translation>步骤无法请求输入。请将值直接写在代码中。</translation>
    </message>
    <message>
      <source>A step cannot install packages. Add them in Settings, under Packages.</source>
      <translation>步骤不能安装软件包。请在设置的“软件包”中添加。</translation>
    </message>
    <message>
      <source>Code has no access to the persistent workspace here.</source>
      <translation>代码在此处无法访问持久工作文件夹。</translation>
    </message>
    <message>
      <source>Commands, Node.js and git need child processes.</source>
      <translation>命令、Node.js 和 git 需要子进程。</translation>
    </message>
    <message>
      <source>Did you mean “%1”?</source>
      <translation>您是指“%1”吗？</translation>
    </message>
    <message>
      <source>Lines that start with ! or % work only in notebooks. Remove the line.</source>
      <translation>以 ! 或 % 开头的行仅适用于 Notebook。请删除该行。</translation>
    </message>
    <message>
      <source>Loading all of “%1” needs about %2, and there is room for %3. Load fewer columns, or filter or summarise with SQL first.</source>
      <translation>加载整个“%1”约需 %2，而可用内存为 %3。请少加载一些列，或先用 SQL 筛选或汇总。</translation>
    </message>
    <message>
      <source>The commit was refused, because it could not be checked for secrets.</source>
      <translation>提交被拒绝，因为未能检查其中的机密信息。</translation>
    </message>
    <message>
      <source>The commit was refused, because line %1 of “%2” holds %3.</source>
      <translation>提交被拒绝，因为“%2”的第 %1 行含有 %3。</translation>
    </message>
    <message>
      <source>The commit was refused, because more than %1 of changes cannot be checked for secrets.</source>
      <translation>提交被拒绝，因为无法对超过 %1 的更改检查机密信息。</translation>
    </message>
    <message>
      <source>The encoding of “%1” cannot hold the new text.</source>
      <translation>“%1”的编码无法表示新文本。</translation>
    </message>
    <message>
      <source>The name “%1” is reserved for Assay's own files.</source>
      <translation>名称“%1”保留给 Assay 自己的文件使用。</translation>
    </message>
    <message>
      <source>The persistent workspace is read-only to code.</source>
      <translation>持久工作文件夹对代码是只读的。</translation>
    </message>
    <message>
      <source>The query needs too much memory. Filter first, or work in parts.</source>
      <translation>查询所需内存过多。请先筛选，或分批处理。</translation>
    </message>
    <message>
      <source>The query's result is too large. Summarise, filter or select fewer columns.</source>
      <translation>查询结果过大。请汇总、筛选或少选一些列。</translation>
    </message>
    <message>
      <source>The stored table “%1” is damaged. Remove it and add its file again.</source>
      <translation>已保存的数据表“%1”已损坏。请将其移除，然后重新添加其文件。</translation>
    </message>
    <message>
      <source>The system refused the operation (%1).</source>
      <translation>系统拒绝了该操作（%1）。</translation>
    </message>
    <message>
      <source>The table “%1” has no column “%2”.</source>
      <translation>数据表“%1”中没有“%2”列。</translation>
    </message>
    <message>
      <source>The text to replace is not in “%1”.</source>
      <translation>“%1”中没有要替换的文本。</translation>
    </message>
    <message>
      <source>The text to replace occurs more than once in “%1”.</source>
      <translation>要替换的文本在“%1”中出现了不止一次。</translation>
    </message>
    <message>
      <source>The tool's input “%1” is missing or not valid.</source>
      <translation>工具的输入“%1”缺失或无效。</translation>
    </message>
    <message>
      <source>The variable “%1” no longer holds a table.</source>
      <translation>变量“%1”中已不再是数据表。</translation>
    </message>
    <message>
      <source>There is no file or folder “%1”.</source>
      <translation>没有名为“%1”的文件或文件夹。</translation>
    </message>
    <message>
      <source>There is no table named “%1”.</source>
      <translation>没有名为“%1”的数据表。</translation>
    </message>
    <message>
      <source>This step tried to reach the network, and the sandbox blocked it. Only the Custom profile can allow a domain.</source>
      <translation>此步骤试图访问网络，已被沙盒阻止。只有自定义配置可以允许域名。</translation>
    </message>
    <message>
      <source>exit() stopped the step early.</source>
      <translation>exit() 提前结束了此步骤。</translation>
    </message>
    <message>
      <source>sql() takes the query as text, in quotes.</source>
      <translation>sql() 需要用引号括起的文本形式的查询。</translation>
    </message>
    <message>
      <source>“%1” is a link, and the file tools do not follow links.</source>
      <translation>“%1”是链接，而文件工具不会跟随链接。</translation>
    </message>
    <message>
      <source>“%1” is not a folder.</source>
      <translation>“%1”不是文件夹。</translation>
    </message>
    <message>
      <source>“%1” is not a regular file.</source>
      <translation>“%1”不是普通文件。</translation>
    </message>
    <message>
      <source>“%1” is not a text file.</source>
      <translation>“%1”不是文本文件。</translation>
    </message>
    <message>
      <source>“%1” is outside the workspace.</source>
      <translation>“%1”在工作文件夹之外。</translation>
    </message>
    <message>
      <source>“%1” is too large to edit. The limit is %2.</source>
      <translation>“%1”过大，无法编辑。上限为 %2。</translation>
    </message>
    <message>
      <source>“%1” was refused, because it could skip the check for secrets.</source>
      <translation>“%1”被拒绝，因为它可能跳过机密信息检查。</translation>
    </message>
  </context>
  <context>
    <name>KeyFile</name>
    <message>
      <source>%1 could not be read: %2.</source>
      <translation>无法读取 %1：%2。</translation>
    </message>
    <message>
      <source>%1 could not be written: %2.</source>
      <translation>无法写入 %1：%2。</translation>
    </message>
    <message>
      <source>Enter the key anew.</source>
      <translation>请重新输入密钥。</translation>
    </message>
    <message>
      <source>The key file is damaged.</source>
      <translation>密钥文件已损坏。</translation>
    </message>
    <message>
      <source>The key file was written by a newer version of Assay.</source>
      <translation>密钥文件由更新版本的 Assay 写入。</translation>
    </message>
    <message>
      <source>The passphrase is wrong, or the key file was altered.</source>
      <translation>密码短语错误，或密钥文件已被改动。</translation>
    </message>
    <message>
      <source>Try again, or enter the key anew.</source>
      <translation>请重试，或重新输入密钥。</translation>
    </message>
    <message>
      <source>Update Assay, or enter the key anew.</source>
      <translation>请更新 Assay，或重新输入密钥。</translation>
    </message>
  </context>
  <context>
    <name>McpCommand</name>
    <message>
      <source>%1 may hold only printable ASCII characters, and no space.</source>
      <translation>%1 只能包含可打印的 ASCII 字符，且不能有空格。</translation>
    </message>
    <message>
      <source>--%1 needs --http.</source>
      <translation>--%1 需要 --http。</translation>
    </message>
    <message>
      <source>--%1 takes a whole number from %2 to %3.</source>
      <translation>--%1 需要 %2 到 %3 之间的整数。</translation>
    </message>
    <message>
      <source>Bearer token: %1</source>
      <translation>Bearer 令牌：%1</translation>
    </message>
    <message>
      <source>Serve /mcp and /health on this port of 127.0.0.1, or with 0 on any free one. The bearer token is %1, or else is made and printed.</source>
      <translation>在 127.0.0.1 的此端口上提供 /mcp 和 /health，为 0 时使用任一空闲端口。Bearer 令牌取自 %1，否则会生成并输出一个。</translation>
    </message>
    <message>
      <source>Serving MCP at %1</source>
      <translation>正在 %1 提供 MCP 服务</translation>
    </message>
    <message>
      <source>With --http: close a sandbox that is unused for this many seconds (default: 1800).</source>
      <translation>与 --http 同用：关闭闲置达到此秒数的沙盒（默认：1800）。</translation>
    </message>
    <message>
      <source>With --http: the most requests in a minute (default: 600).</source>
      <translation>与 --http 同用：每分钟最多请求数（默认：600）。</translation>
    </message>
    <message>
      <source>With --http: the most sandboxes that run at once (default: 8).</source>
      <translation>与 --http 同用：最多同时运行的沙盒数（默认：8）。</translation>
    </message>
  </context>
  <context>
    <name>MessageArguments</name>
    <message numerus="yes">
      <source>%n more</source>
      <translation>
        <numerusform>另外 %n 项</numerusform>
      </translation>
    </message>
    <message>
      <source>“%1”</source>
      <translation>“%1”</translation>
    </message>
  </context>
  <context>
    <name>MessageAssembler</name>
    <message>
      <source>A %1 event came out of order.</source>
      <translation>%1 事件的到达顺序有误。</translation>
    </message>
    <message>
      <source>A %1 event is not valid JSON.</source>
      <translation>%1 事件不是有效的 JSON。</translation>
    </message>
    <message>
      <source>A %1 event names a block that has not begun.</source>
      <translation>%1 事件指向了尚未开始的内容块。</translation>
    </message>
    <message>
      <source>A block has no type, or no index of its own.</source>
      <translation>某个内容块缺少类型或独立的索引。</translation>
    </message>
    <message numerus="yes">
      <source>The reply has more than %n block(s).</source>
      <translation>
        <numerusform>回复包含的内容块超过 %n 个。</numerusform>
      </translation>
    </message>
    <message>
      <source>The reply is larger than %1.</source>
      <translation>回复超过了 %1。</translation>
    </message>
  </context>
  <context>
    <name>MethodWords</name>
    <message>
      <source>Columns</source>
      <translation>列</translation>
    </message>
    <message>
      <source>Hidden columns left out</source>
      <translation>已排除的隐藏列</translation>
    </message>
    <message>
      <source>Input: %1</source>
      <translation>输入：%1</translation>
    </message>
    <message>
      <source>Lines set aside</source>
      <translation>已排除的行</translation>
    </message>
    <message>
      <source>Made</source>
      <translation>生成时间</translation>
    </message>
    <message>
      <source>Model</source>
      <translation>模型</translation>
    </message>
    <message>
      <source>Options chosen</source>
      <translation>所选的选项</translation>
    </message>
    <message>
      <source>Options detected</source>
      <translation>检测到的选项</translation>
    </message>
    <message>
      <source>Pasted text</source>
      <translation>粘贴的文本</translation>
    </message>
    <message>
      <source>Rows</source>
      <translation>行</translation>
    </message>
    <message>
      <source>Saved from another table</source>
      <translation>从另一个数据表保存</translation>
    </message>
    <message>
      <source>Software</source>
      <translation>软件</translation>
    </message>
    <message>
      <source>Source</source>
      <translation>来源</translation>
    </message>
    <message>
      <source>Versions</source>
      <translation>版本</translation>
    </message>
    <message>
      <source>Warnings</source>
      <translation>警告</translation>
    </message>
  </context>
  <context>
    <name>Overlay</name>
    <message>
      <source>%1 cannot be removed, because %2 needs it.</source>
      <translation>无法移除 %1，因为 %2 需要它。</translation>
    </message>
    <message>
      <source>%1 is a link, so its packages are not used.</source>
      <translation>%1 是链接，因此不使用其中的软件包。</translation>
    </message>
    <message>
      <source>%1 is not installed in this project.</source>
      <translation>此项目中未安装 %1。</translation>
    </message>
    <message>
      <source>A later version of Assay installed this project's packages.</source>
      <translation>此项目的软件包由更新版本的 Assay 安装。</translation>
    </message>
    <message>
      <source>Delete that folder, reopen the project and install them again.</source>
      <translation>请删除该文件夹，重新打开项目后再次安装。</translation>
    </message>
    <message>
      <source>Remove the link.</source>
      <translation>请移除该链接。</translation>
    </message>
    <message>
      <source>The downloaded packages could not be moved to %1.</source>
      <translation>无法将下载的软件包移到 %1。</translation>
    </message>
    <message>
      <source>The list of packages in %1 is damaged.</source>
      <translation>%1 中的软件包列表已损坏。</translation>
    </message>
    <message>
      <source>Update Assay.</source>
      <translation>请更新 Assay。</translation>
    </message>
  </context>
  <context>
    <name>PackageName</name>
    <message>
      <source>At most %1 packages can be asked for at once.</source>
      <translation>一次最多可请求 %1 个软件包。</translation>
    </message>
    <message>
      <source>Name a package to install.</source>
      <translation>请指定要安装的软件包。</translation>
    </message>
    <message>
      <source>Write a name such as polars, or polars==1.9.0 for one version.</source>
      <translation>请输入 polars 这样的名称，或用 polars==1.9.0 指定版本。</translation>
    </message>
    <message>
      <source>“%1” is not a package name.</source>
      <translation>“%1”不是软件包名称。</translation>
    </message>
  </context>
  <context>
    <name>PartList</name>
    <message>
      <source>Choose files…</source>
      <translation>选择文件…</translation>
    </message>
    <message>
      <source>Choose sheets…</source>
      <translation>选择工作表…</translation>
    </message>
    <message>
      <source>Choose tables…</source>
      <translation>选择数据表…</translation>
    </message>
    <message>
      <source>Each one you tick becomes a table. Clearing a tick removes that table from the project.</source>
      <translation>勾选的每一项都会成为一个数据表。取消勾选会从项目中移除该数据表。</translation>
    </message>
    <message>
      <source>Import</source>
      <translation>导入</translation>
    </message>
    <message>
      <source>Tick all</source>
      <translation>全部勾选</translation>
    </message>
    <message>
      <source>What the file holds</source>
      <translation>文件包含的内容</translation>
    </message>
  </context>
  <context>
    <name>PassphraseWords</name>
    <message>
      <source>%1 could not be read: %2.</source>
      <translation>无法读取 %1：%2。</translation>
    </message>
    <message>
      <source>%1 holds no passphrase.</source>
      <translation>%1 中没有密码短语。</translation>
    </message>
    <message>
      <source>The recipe's passphrase is the first line of this file.</source>
      <translation>配方的密码短语是此文件的第一行。</translation>
    </message>
  </context>
  <context>
    <name>Paths</name>
    <message>
      <source>%1 could not be written: %2.</source>
      <translation>无法写入 %1：%2。</translation>
    </message>
    <message>
      <source>The folder %1 could not be made: %2.</source>
      <translation>无法创建文件夹 %1：%2。</translation>
    </message>
  </context>
  <context>
    <name>PersistentWorkspace</name>
    <message>
      <source>%1 overlaps the project's own folder.</source>
      <translation>%1 与项目自己的文件夹重叠。</translation>
    </message>
    <message>
      <source>%1 was chosen on another computer or account, so code runs without it. To use it, choose it again.</source>
      <translation>%1 是在另一台电脑或另一个账户上选择的，因此代码运行时不使用它。如需使用，请重新选择。</translation>
    </message>
    <message>
      <source>The folder %1 does not exist.</source>
      <translation>文件夹 %1 不存在。</translation>
    </message>
    <message>
      <source>The persistent workspace cannot change while a conversation is at work.</source>
      <translation>有对话正在工作时，无法更改持久工作文件夹。</translation>
    </message>
    <message>
      <source>Wait for it or stop it, then try again.</source>
      <translation>请等待其完成或将其停止，然后重试。</translation>
    </message>
  </context>
  <context>
    <name>PinBoard</name>
    <message>
      <source>A report holds at most %1 parts.</source>
      <translation>报告最多容纳 %1 个部分。</translation>
    </message>
    <message>
      <source>A text in a report can have at most %L1 characters.</source>
      <translation>报告中的一段文本最多 %L1 个字符。</translation>
    </message>
    <message>
      <source>A title can have at most %1 characters.</source>
      <translation>标题最多 %1 个字符。</translation>
    </message>
    <message>
      <source>Remove one first.</source>
      <translation>请先移除一个。</translation>
    </message>
    <message>
      <source>That is no longer in the report.</source>
      <translation>它已不在报告中。</translation>
    </message>
    <message>
      <source>This project's report was made by a later version of Assay.</source>
      <translation>此项目的报告由更新版本的 Assay 创建。</translation>
    </message>
    <message>
      <source>Update Assay to use it.</source>
      <translation>请更新 Assay 以使用它。</translation>
    </message>
  </context>
  <context>
    <name>PrivacyHint</name>
    <message>
      <source>account numbers</source>
      <translation>账号</translation>
    </message>
    <message>
      <source>card numbers</source>
      <translation>卡号</translation>
    </message>
    <message>
      <source>e-mail addresses</source>
      <translation>电子邮件地址</translation>
    </message>
    <message>
      <source>passwords or keys</source>
      <translation>密码或密钥</translation>
    </message>
    <message>
      <source>phone numbers</source>
      <translation>电话号码</translation>
    </message>
  </context>
  <context>
    <name>PrivacyOptions</name>
    <message>
      <source>%1 is not mounted, because columns are hidden. --allow-folders mounts it.</source>
      <translation>因有列被隐藏，未挂载 %1。--allow-folders 可挂载它。</translation>
    </message>
    <message>
      <source>%1 is not mounted, because it overlaps a project with hidden columns.</source>
      <translation>未挂载 %1，因为它与含隐藏列的项目重叠。</translation>
    </message>
    <message>
      <source>%1 looks like %2. --hide keeps a column from Claude.</source>
      <translation>%1 看起来是%2。--hide 可对 Claude 隐藏某列。</translation>
    </message>
    <message>
      <source>--%1 takes TABLE.COLUMN, not “%2”.</source>
      <translation>--%1 需要 TABLE.COLUMN，而不是“%2”。</translation>
    </message>
    <message>
      <source>Give either --schema-only or --no-schema-only.</source>
      <translation>请指定 --schema-only 或 --no-schema-only 之一。</translation>
    </message>
    <message>
      <source>Its columns are: %1.</source>
      <translation>它的列有：%1。</translation>
    </message>
    <message>
      <source>Keep this column from Claude and from code. Repeatable.</source>
      <translation>对 Claude 和代码隐藏此列。可重复。</translation>
    </message>
    <message>
      <source>Mount the persistent workspace and the Custom profile's folders although columns are hidden.</source>
      <translation>即使有列被隐藏，也挂载持久工作文件夹和自定义配置的文件夹。</translation>
    </message>
    <message>
      <source>Send only names and types, and of each step whether it worked.</source>
      <translation>只发送名称、类型以及各步骤是否成功。</translation>
    </message>
    <message>
      <source>Show a hidden column again. Repeatable.</source>
      <translation>重新显示已隐藏的列。可重复。</translation>
    </message>
    <message>
      <source>The table “%1” has no column “%2”.</source>
      <translation>数据表“%1”中没有“%2”列。</translation>
    </message>
    <message>
      <source>The tables are: %1.</source>
      <translation>现有数据表：%1。</translation>
    </message>
    <message>
      <source>There is no table named “%1”.</source>
      <translation>没有名为“%1”的数据表。</translation>
    </message>
    <message>
      <source>Turn the project's schema-only mode off.</source>
      <translation>关闭项目的仅结构模式。</translation>
    </message>
    <message>
      <source>Your question seems to hold %1, and is sent as it is.</source>
      <translation>您的问题似乎含有%1，将按原样发送。</translation>
    </message>
    <message>
      <source>“%1” is given to both --hide and --unhide.</source>
      <translation>“%1”同时指定给了 --hide 和 --unhide。</translation>
    </message>
  </context>
  <context>
    <name>PrivacyPrompt</name>
    <message>
      <source>Background commands end.</source>
      <translation>后台命令将会结束。</translation>
    </message>
    <message>
      <source>Hide</source>
      <translation>隐藏</translation>
    </message>
    <message numerus="yes">
      <source>Hide %n column(s) from Claude?</source>
      <translation>
        <numerusform>要对 Claude 隐藏 %n 列吗？</numerusform>
      </translation>
    </message>
    <message>
      <source>Hide “%1” from Claude?</source>
      <translation>要对 Claude 隐藏“%1”吗？</translation>
    </message>
    <message>
      <source>In every conversation of this project, Claude starts afresh and Python restarts without earlier variables or files. What was already sent cannot be recalled.</source>
      <translation>在此项目的每个对话中，Claude 都将重新开始，Python 会重启且不保留之前的变量和文件。已发送的内容无法撤回。</translation>
    </message>
    <message>
      <source>In every conversation of this project, Claude starts afresh. What was already sent cannot be recalled.</source>
      <translation>在此项目的每个对话中，Claude 都将重新开始。已发送的内容无法撤回。</translation>
    </message>
    <message>
      <source>Turn on</source>
      <translation>开启</translation>
    </message>
    <message>
      <source>Turn on schema-only mode?</source>
      <translation>要开启仅结构模式吗？</translation>
    </message>
  </context>
  <context>
    <name>PrivacyWords</name>
    <message>
      <source>Claude is sent your questions and notes, a summary of each table with its first rows, the code, output and charts of steps, and any workspace file that it reads. Output can hold any value that you have not hidden.</source>
      <translation>Claude 会收到您的问题和备注、各数据表的摘要及前几行、步骤的代码、输出和图表，以及它读取的工作文件夹中的文件。输出可能包含您未隐藏的任何值。</translation>
    </message>
    <message>
      <source>Claude is sent your questions and notes, the names and types of columns, and whether each step worked. It is sent no rows or results.</source>
      <translation>Claude 会收到您的问题和备注、各列的名称和类型，以及各步骤是否成功。不会收到数据行或结果。</translation>
    </message>
    <message>
      <source>Columns were hidden from Claude. It starts afresh, and Python restarts without earlier variables or files. What was already sent cannot be recalled.</source>
      <translation>已对 Claude 隐藏部分列。它将重新开始，Python 会重启且不保留之前的变量和文件。已发送的内容无法撤回。</translation>
    </message>
    <message>
      <source>Schema-only mode was turned on, so Claude starts afresh. What was already sent cannot be recalled.</source>
      <translation>已开启仅结构模式，Claude 将重新开始。已发送的内容无法撤回。</translation>
    </message>
  </context>
  <context>
    <name>Profile</name>
    <message>
      <source>%1 belongs to the system and cannot be shared.</source>
      <translation>%1 属于系统，不能共享。</translation>
    </message>
    <message>
      <source>%1 holds Assay's settings or projects and cannot be shared.</source>
      <translation>%1 含有 Assay 的设置或项目，不能共享。</translation>
    </message>
    <message>
      <source>Choose the folder that holds your files.</source>
      <translation>请选择存放您文件的文件夹。</translation>
    </message>
    <message>
      <source>Custom</source>
      <translation>自定义</translation>
    </message>
    <message>
      <source>Large</source>
      <translation>大型</translation>
    </message>
    <message>
      <source>Remove it from the Custom profile in Settings.</source>
      <translation>请在设置中将它从自定义配置移除。</translation>
    </message>
    <message>
      <source>Restricted</source>
      <translation>受限</translation>
    </message>
    <message>
      <source>Standard</source>
      <translation>标准</translation>
    </message>
    <message>
      <source>The extra folder %1 does not exist.</source>
      <translation>额外文件夹 %1 不存在。</translation>
    </message>
    <message>
      <source>Write one whole name, such as data.example.org or files.example.org:8443, with no path or wildcard.</source>
      <translation>请输入一个完整名称，如 data.example.org 或 files.example.org:8443，不带路径或通配符。</translation>
    </message>
    <message>
      <source>“%1” is not a domain name.</source>
      <translation>“%1”不是域名。</translation>
    </message>
  </context>
  <context>
    <name>ProgramWords</name>
    <message>
      <source>Keep %1 beside this file. It holds the tables, and the code behind load(), sql() and chart(). No sandbox protects you here, so read the steps before you run them. They need Python 3.11 or later, and these packages as well as any that they import:</source>
      <translation>请把 %1 放在此文件旁边，其中含有数据表以及 load()、sql() 和 chart() 的代码。这里没有沙盒保护，运行前请先阅读各步骤。它们需要 Python 3.11 或更高版本、以下软件包以及它们导入的其他软件包：</translation>
    </message>
  </context>
  <context>
    <name>ProjectLock</name>
    <message>
      <source>Close it there and try again.</source>
      <translation>请先在那里关闭，然后重试。</translation>
    </message>
    <message>
      <source>The project %1 could not be locked: %2.</source>
      <translation>无法锁定项目 %1：%2。</translation>
    </message>
    <message>
      <source>The project %1 is open in another window or command.</source>
      <translation>项目 %1 已在另一个窗口或命令中打开。</translation>
    </message>
  </context>
  <context>
    <name>Protection</name>
    <message>
      <source>A Seatbelt profile that denies by default</source>
      <translation>默认拒绝的 Seatbelt 配置</translation>
    </message>
    <message>
      <source>A clock outside the sandbox</source>
      <translation>沙盒之外的时钟</translation>
    </message>
    <message>
      <source>A container has no network, so the domains that this profile allows are out of reach.</source>
      <translation>容器没有网络，因此无法访问此配置允许的域名。</translation>
    </message>
    <message>
      <source>A container with a read-only root, which is removed afterwards</source>
      <translation>根目录只读、用后即删除的容器</translation>
    </message>
    <message>
      <source>A grant to write to that one folder</source>
      <translation>仅对该文件夹的写入授权</translation>
    </message>
    <message>
      <source>A mount namespace with an empty, read-only root</source>
      <translation>根目录为空且只读的挂载命名空间</translation>
    </message>
    <message>
      <source>A network namespace, and a seccomp rule for sockets</source>
      <translation>网络命名空间，以及针对套接字的 seccomp 规则</translation>
    </message>
    <message>
      <source>A seccomp rule that refuses new sockets</source>
      <translation>拒绝新套接字的 seccomp 规则</translation>
    </message>
    <message>
      <source>A step is stopped after %1.</source>
      <translation>步骤运行 %1后会被停止。</translation>
    </message>
    <message>
      <source>A step may use %1 of processor time.</source>
      <translation>每个步骤可使用 %1 的处理器时间。</translation>
    </message>
    <message>
      <source>Allowed domains</source>
      <translation>允许的域名</translation>
    </message>
    <message numerus="yes">
      <source>At most %n process(es) may run at once.</source>
      <translation>
        <numerusform>最多可同时运行 %n 个进程。</numerusform>
      </translation>
    </message>
    <message>
      <source>CPU</source>
      <translation>CPU</translation>
    </message>
    <message>
      <source>Capped by the container engine</source>
      <translation>由容器引擎限制</translation>
    </message>
    <message>
      <source>Code and its variables may use %1 of memory.</source>
      <translation>代码及其变量最多可使用 %1 内存。</translation>
    </message>
    <message>
      <source>Code can read this project's tables and write only to its own workspace. It cannot open your other files, but can learn the size and dates of one that it names.</source>
      <translation>代码可以读取此项目的数据表，只能写入自己的工作文件夹。它无法打开您的其他文件，但能得知其指名文件的大小和日期。</translation>
    </message>
    <message>
      <source>Code can read this project's tables but not change them, and can write only to its own workspace. It cannot see your other files or your key.</source>
      <translation>代码可以读取此项目的数据表，但不能修改，且只能写入自己的工作文件夹。它看不到您的其他文件和密钥。</translation>
    </message>
    <message>
      <source>Code cannot start other programs.</source>
      <translation>代码无法启动其他程序。</translation>
    </message>
    <message>
      <source>Code may keep one processor core busy for each 256 MB of the memory limit, and always at least one.</source>
      <translation>内存上限每有 256 MB，代码即可占用一个处理器核心，且始终至少有一个。</translation>
    </message>
    <message>
      <source>Code runs as the container's root user, without root's powers, so that its files belong to you.</source>
      <translation>代码以容器的 root 用户身份运行，但没有 root 的权限，这样它的文件才归您所有。</translation>
    </message>
    <message>
      <source>Code runs on the server %1, which has a copy of the data.</source>
      <translation>代码在服务器 %1 上运行，该服务器存有数据的副本。</translation>
    </message>
    <message>
      <source>Cores</source>
      <translation>核心</translation>
    </message>
    <message>
      <source>Disk</source>
      <translation>磁盘</translation>
    </message>
    <message>
      <source>Enforced by a %1 container and seccomp.</source>
      <translation>由 %1 容器和 seccomp 强制执行。</translation>
    </message>
    <message>
      <source>Enforced by bubblewrap and seccomp.</source>
      <translation>由 bubblewrap 和 seccomp 强制执行。</translation>
    </message>
    <message>
      <source>Enforced by the macOS sandbox (Seatbelt).</source>
      <translation>由 macOS 沙盒（Seatbelt）强制执行。</translation>
    </message>
    <message>
      <source>Extra folders</source>
      <translation>额外文件夹</translation>
    </message>
    <message>
      <source>Files</source>
      <translation>文件</translation>
    </message>
    <message>
      <source>It can also read the folders that this profile shares.</source>
      <translation>它还可以读取此配置共享的文件夹。</translation>
    </message>
    <message>
      <source>It can also read the project's persistent workspace, but not change it.</source>
      <translation>它还可以读取项目的持久工作文件夹，但不能更改。</translation>
    </message>
    <message>
      <source>It can reach the domains that this profile allows, and so can send your data there.</source>
      <translation>它可以访问此配置允许的域名，因此能把您的数据发送到那里。</translation>
    </message>
    <message>
      <source>It can tell that other programs run, but cannot read or signal them.</source>
      <translation>它能得知有其他程序在运行，但无法读取它们或向其发送信号。</translation>
    </message>
    <message>
      <source>It cannot reach the network.</source>
      <translation>它无法访问网络。</translation>
    </message>
    <message>
      <source>It cannot see your other programs.</source>
      <translation>它看不到您的其他程序。</translation>
    </message>
    <message>
      <source>It has no privileges, and risky system calls are refused.</source>
      <translation>它没有特权，有风险的系统调用会被拒绝。</translation>
    </message>
    <message>
      <source>Landlock, and seccomp rules for permissions and dates</source>
      <translation>Landlock，以及针对权限和日期的 seccomp 规则</translation>
    </message>
    <message>
      <source>Landlock, and seccomp rules for signals</source>
      <translation>Landlock，以及针对信号的 seccomp 规则</translation>
    </message>
    <message>
      <source>Measured from outside, and capped by a systemd scope</source>
      <translation>从外部测量，并由 systemd 作用域限制</translation>
    </message>
    <message>
      <source>Measured from outside, many times a second</source>
      <translation>从外部测量，每秒多次</translation>
    </message>
    <message>
      <source>Measured many times a second, and capped by the container engine</source>
      <translation>每秒测量多次，并由容器引擎限制</translation>
    </message>
    <message>
      <source>Measured many times a second; the container engine sets no cap</source>
      <translation>每秒测量多次；容器引擎未设上限</translation>
    </message>
    <message>
      <source>Memory</source>
      <translation>内存</translation>
    </message>
    <message>
      <source>Network</source>
      <translation>网络</translation>
    </message>
    <message>
      <source>No capabilities, and a seccomp filter</source>
      <translation>无任何能力，并有 seccomp 过滤器</translation>
    </message>
    <message>
      <source>No route but to Assay's allowlist proxy</source>
      <translation>除 Assay 的允许列表代理外别无通路</translation>
    </message>
    <message>
      <source>No sandbox is running. Code never runs without one.</source>
      <translation>没有正在运行的沙盒。代码绝不会在沙盒之外运行。</translation>
    </message>
    <message>
      <source>Other programs</source>
      <translation>其他程序</translation>
    </message>
    <message>
      <source>Persistent workspace</source>
      <translation>持久工作文件夹</translation>
    </message>
    <message>
      <source>Privileges</source>
      <translation>特权</translation>
    </message>
    <message>
      <source>Process and IPC namespaces</source>
      <translation>进程和 IPC 命名空间</translation>
    </message>
    <message>
      <source>Process, IPC and user namespaces</source>
      <translation>进程、IPC 和用户命名空间</translation>
    </message>
    <message>
      <source>Processes</source>
      <translation>进程</translation>
    </message>
    <message>
      <source>Read-only grants</source>
      <translation>只读授权</translation>
    </message>
    <message>
      <source>Reduced isolation, enforced by Landlock and seccomp.</source>
      <translation>降级隔离，由 Landlock 和 seccomp 实施。</translation>
    </message>
    <message>
      <source>The system refuses each attempt</source>
      <translation>系统拒绝每次尝试</translation>
    </message>
    <message>
      <source>The workspace may hold %1.</source>
      <translation>工作文件夹最多可容纳 %1。</translation>
    </message>
    <message>
      <source>Time</source>
      <translation>时间</translation>
    </message>
    <message>
      <source>Use is measured many times a second, so it can pass a limit for a moment.</source>
      <translation>用量每秒测量多次，因此可能会短暂超出上限。</translation>
    </message>
    <message>
      <source>User</source>
      <translation>用户</translation>
    </message>
    <message>
      <source>You have also let it add, change and delete files in the project's persistent workspace. What it adds counts towards the disk limit.</source>
      <translation>您还允许它在项目的持久工作文件夹中添加、更改和删除文件。它添加的内容会计入磁盘上限。</translation>
    </message>
  </context>
  <context>
    <name>QsciScintilla</name>
    <message>
      <source>&amp;Copy</source>
      <translation>复制(&amp;C)</translation>
    </message>
    <message>
      <source>&amp;Paste</source>
      <translation>粘贴(&amp;P)</translation>
    </message>
    <message>
      <source>&amp;Redo</source>
      <translation>重做(&amp;R)</translation>
    </message>
    <message>
      <source>&amp;Undo</source>
      <translation>撤销(&amp;U)</translation>
    </message>
    <message>
      <source>Cu&amp;t</source>
      <translation>剪切(&amp;T)</translation>
    </message>
    <message>
      <source>Delete</source>
      <translation>删除</translation>
    </message>
    <message>
      <source>Select All</source>
      <translation>全选</translation>
    </message>
  </context>
  <context>
    <name>ReaderWording</name>
    <message>
      <source>%1 has %2 columns; the limit is %3.</source>
      <translation>%1 有 %2 列，上限为 %3 列。</translation>
    </message>
    <message>
      <source>%1 has no column “%2”.</source>
      <translation>%1 中没有列“%2”。</translation>
    </message>
    <message numerus="yes">
      <source>%n more</source>
      <translation>
        <numerusform>另外 %n 行</numerusform>
      </translation>
    </message>
    <message>
      <source>A backslash was taken to escape a quote, a separator or another backslash.</source>
      <translation>反斜杠被视为对引号、分隔符或另一个反斜杠的转义。</translation>
    </message>
    <message>
      <source>A column name in %1 is longer than the limit of %2.</source>
      <translation>%1 中有列名超过了 %2 的长度上限。</translation>
    </message>
    <message>
      <source>A dash was read as missing in %1, though it could mean zero.</source>
      <translation>%1 中的短横线已按缺失值读取，但它也可能表示零。</translation>
    </message>
    <message>
      <source>Amounts marked %1 in %2 were read as negative.</source>
      <translation>%2 中标有 %1 的金额已按负数读取。</translation>
    </message>
    <message>
      <source>Blank or repeated column names were replaced by %1.</source>
      <translation>空白或重复的列名已替换为 %1。</translation>
    </message>
    <message>
      <source>Blank rows were left out: %1.</source>
      <translation>已略去空行：%1。</translation>
    </message>
    <message>
      <source>Cells beyond the header were kept in extra columns: %1.</source>
      <translation>超出表头的单元格已保留在额外的列中：%1。</translation>
    </message>
    <message>
      <source>Cells with %1 were read as missing in %2.</source>
      <translation>%2 中内容为 %1 的单元格已按缺失值读取。</translation>
    </message>
    <message>
      <source>Choose another type, or add that value to the missing markers.</source>
      <translation>请选择其他类型，或将该值添加到缺失值标记中。</translation>
    </message>
    <message>
      <source>Comments were set aside: %1.</source>
      <translation>已排除注释：%1。</translation>
    </message>
    <message>
      <source>Currencies or units differ within %1, and only the numbers were kept.</source>
      <translation>%1 中的货币或单位不一致，且仅保留了数字。</translation>
    </message>
    <message>
      <source>Currencies or units differ within %1, so the cells were kept as text.</source>
      <translation>%1 中的货币或单位不一致，因此单元格已保留为文本。</translation>
    </message>
    <message>
      <source>Dates in %1 can be read in two ways. 03/04 was taken as 3 April.</source>
      <translation>%1 中的日期有两种读法。已将 03/04 视为 4 月 3 日。</translation>
    </message>
    <message>
      <source>Dates in %1 can be read in two ways. 03/04 was taken as March 4.</source>
      <translation>%1 中的日期有两种读法。已将 03/04 视为 3 月 4 日。</translation>
    </message>
    <message>
      <source>Further columns kept as text for the same reason: %1.</source>
      <translation>另有 %1 列因同样的原因保留为文本。</translation>
    </message>
    <message>
      <source>Give a whole number from 0 to %1.</source>
      <translation>请指定一个 0 到 %1 之间的整数。</translation>
    </message>
    <message>
      <source>Give comma, semicolon, tab, pipe, space, none or one ASCII sign.</source>
      <translation>请指定 comma、semicolon、tab、pipe、space、none 或一个 ASCII 符号。</translation>
    </message>
    <message>
      <source>If the first row is data, import with header=0.</source>
      <translation>如果第一行是数据，请使用 header=0 导入。</translation>
    </message>
    <message>
      <source>Lines of text between the rows were set aside: %1.</source>
      <translation>已搁置数据行之间的文本行：%1。</translation>
    </message>
    <message>
      <source>Look there for a quote that is never closed, or import with quote=none.</source>
      <translation>请检查该处是否有未闭合的引号，或使用 quote=none 导入。</translation>
    </message>
    <message>
      <source>More than one separator fits the file. It was read with separator=%1.</source>
      <translation>有多种分隔符适用于该文件。已按 separator=%1 读取。</translation>
    </message>
    <message>
      <source>Nothing is left of %1 after the skipped lines.</source>
      <translation>跳过指定的行后，%1 中没有剩余内容。</translation>
    </message>
    <message>
      <source>Numbers in %1 can be read in two ways. The comma was taken as the decimal mark, and the dot as separating thousands.</source>
      <translation>%1 中的数字有两种读法。已将逗号视为小数点，将点视为千位分隔符。</translation>
    </message>
    <message>
      <source>Numbers in %1 can be read in two ways. The dot was taken as the decimal mark, and the comma as separating thousands.</source>
      <translation>%1 中的数字有两种读法。已将点视为小数点，将逗号视为千位分隔符。</translation>
    </message>
    <message>
      <source>Numbers in %1 were rounded to about 16 significant digits.</source>
      <translation>%1 中的数字已舍入到约 16 位有效数字。</translation>
    </message>
    <message>
      <source>Only some times in %1 have a zone, so the cells were kept as text.</source>
      <translation>%1 中只有部分时间带有时区，因此单元格已保留为文本。</translation>
    </message>
    <message>
      <source>Quotes that do not pair up were kept as text: %1.</source>
      <translation>不成对的引号已保留为文本：%1。</translation>
    </message>
    <message>
      <source>Repeats of the header were set aside: %1.</source>
      <translation>已排除重复的表头：%1。</translation>
    </message>
    <message>
      <source>Rows that look like totals were kept, so sums may count twice: %1.</source>
      <translation>看起来像合计的行已保留，求和时可能重复计算：%1。</translation>
    </message>
    <message>
      <source>Rows with too few cells were filled up with missing values: %1.</source>
      <translation>单元格不足的行已用缺失值补齐：%1。</translation>
    </message>
    <message>
      <source>Text above the table was set aside: %1.</source>
      <translation>已排除数据表上方的文本：%1。</translation>
    </message>
    <message>
      <source>Text below the table was set aside: %1.</source>
      <translation>已排除数据表下方的文本：%1。</translation>
    </message>
    <message>
      <source>The amounts in %1 are in %2.</source>
      <translation>%1 中金额的单位是 %2。</translation>
    </message>
    <message>
      <source>The choices are %1.</source>
      <translation>可选的值有 %1。</translation>
    </message>
    <message>
      <source>The column names were joined from %1 header rows.</source>
      <translation>列名由 %1 行表头合并而成。</translation>
    </message>
    <message>
      <source>The column “%1” cannot have the type %2: line %3 of %4 holds “%5”.</source>
      <translation>列“%1”不能使用 %2 类型：%4 的第 %3 行含有“%5”。</translation>
    </message>
    <message>
      <source>The column “%1” was kept as text because of “%2” in line %3.</source>
      <translation>由于第 %3 行有“%2”，列“%1”已保留为文本。</translation>
    </message>
    <message>
      <source>The file ends in the middle of a row, which was set aside: %1.</source>
      <translation>文件在一行的中途结束，已排除该行：%1。</translation>
    </message>
    <message>
      <source>The first row looks like data, so the columns were given numbered names.</source>
      <translation>第一行看起来像数据，因此各列使用了带编号的名称。</translation>
    </message>
    <message>
      <source>The first row was taken as the column names, but it looks like data.</source>
      <translation>第一行已用作列名，但它看起来像数据。</translation>
    </message>
    <message>
      <source>The import option %1 cannot be “%2”.</source>
      <translation>导入选项 %1 不能为“%2”。</translation>
    </message>
    <message>
      <source>The numbers in %1 may be a spreadsheet’s dates. If so, choose the type date or datetime in the import options.</source>
      <translation>%1 中的数字可能是电子表格的日期。如果是，请在导入选项中选择“日期”（date）或“日期时间”（datetime）类型。</translation>
    </message>
    <message>
      <source>The row at line %1 of %2 is longer than the limit of %3.</source>
      <translation>%2 的第 %1 行超过了 %3 的长度上限。</translation>
    </message>
    <message>
      <source>The values in %1 are stored as written, without their symbol: 12%2 is 12.</source>
      <translation>%1 中的值按原样存储，只去掉了单位符号：12%2 存为 12。</translation>
    </message>
    <message>
      <source>There can be at most %1 missing markers, each of at most %2 bytes.</source>
      <translation>缺失值标记最多 %1 个，每个最多 %2 字节。</translation>
    </message>
    <message>
      <source>Times in %1 have zone offsets, and were converted to UTC.</source>
      <translation>%1 中的时间带有时区偏移，已转换为 UTC。</translation>
    </message>
    <message>
      <source>Totals were set aside, so that nothing is counted twice: %1.</source>
      <translation>已排除合计，以免重复计算：%1。</translation>
    </message>
    <message>
      <source>Two-digit years in %1 were placed between 1969 and 2068.</source>
      <translation>%1 中的两位数年份已按 1969 至 2068 年处理。</translation>
    </message>
    <message>
      <source>above the table</source>
      <translation>数据表上方</translation>
    </message>
    <message>
      <source>below the table</source>
      <translation>数据表下方</translation>
    </message>
    <message>
      <source>blank</source>
      <translation>空行</translation>
    </message>
    <message>
      <source>comment</source>
      <translation>注释</translation>
    </message>
    <message>
      <source>cut off</source>
      <translation>被截断</translation>
    </message>
    <message>
      <source>line %1</source>
      <translation>第 %1 行</translation>
    </message>
    <message>
      <source>lines %1</source>
      <translation>行号 %1</translation>
    </message>
    <message>
      <source>malformed</source>
      <translation>格式错误</translation>
    </message>
    <message>
      <source>not a row</source>
      <translation>不是数据行</translation>
    </message>
    <message>
      <source>repeated header</source>
      <translation>重复的表头</translation>
    </message>
    <message>
      <source>ruled line</source>
      <translation>分隔线</translation>
    </message>
    <message>
      <source>separator hint</source>
      <translation>分隔符声明</translation>
    </message>
    <message>
      <source>skipped as chosen</source>
      <translation>按设置跳过</translation>
    </message>
    <message>
      <source>total</source>
      <translation>合计</translation>
    </message>
    <message>
      <source>“%1”</source>
      <translation>“%1”</translation>
    </message>
    <message>
      <source>“%1” cannot be a column's new name: it is empty or taken.</source>
      <translation>“%1”为空或已被占用，不能作为列的新名称。</translation>
    </message>
    <message>
      <source>“%1” cannot be a separator.</source>
      <translation>“%1”不能用作分隔符。</translation>
    </message>
    <message>
      <source>“%1” was kept as text in %2, where it may be a real value.</source>
      <translation>%2 中的“%1”可能是真实的值，已保留为文本。</translation>
    </message>
  </context>
  <context>
    <name>ReceiptWords</name>
    <message>
      <source>%1 is not computed</source>
      <translation>%1 未经计算</translation>
    </message>
    <message>
      <source>%1 is traced to a result</source>
      <translation>%1 已溯源到一个结果</translation>
    </message>
    <message>
      <source>Close</source>
      <translation>关闭</translation>
    </message>
    <message>
      <source>Compute it</source>
      <translation>计算它</translation>
    </message>
    <message>
      <source>Input: %1</source>
      <translation>输入：%1</translation>
    </message>
    <message>
      <source>No result of this conversation's steps clearly gives this figure. Claude may have estimated it, or worked it out without code.</source>
      <translation>此对话各步骤的结果都没有明确给出这个数字。它可能是 Claude 估计的，或未用代码算出的。</translation>
    </message>
    <message>
      <source>Show the step</source>
      <translation>显示步骤</translation>
    </message>
    <message>
      <source>The step's code</source>
      <translation>步骤的代码</translation>
    </message>
    <message>
      <source>This result is stale, so the figure does not count as traced.</source>
      <translation>此结果已过时，因此该数字不算已溯源。</translation>
    </message>
  </context>
  <context>
    <name>Recipe</name>
    <message>
      <source>A recipe holds at most %L1 printouts, tables and charts.</source>
      <translation>一个配方最多包含 %L1 个输出、表格和图表。</translation>
    </message>
    <message>
      <source>A recipe holds at most %L1 steps and %L2 tables.</source>
      <translation>配方最多容纳 %L1 个步骤和 %L2 个数据表。</translation>
    </message>
    <message>
      <source>A recipe holds the steps of one conversation, and this has several.</source>
      <translation>配方只能包含一个对话的步骤，而这里有多个对话。</translation>
    </message>
    <message>
      <source>A recipe needs at least one step that worked.</source>
      <translation>配方至少需要一个成功的步骤。</translation>
    </message>
    <message>
      <source>Ask for a new copy.</source>
      <translation>请索取一份新的副本。</translation>
    </message>
    <message>
      <source>Refresh them before you save a recipe.</source>
      <translation>请先刷新它们再保存配方。</translation>
    </message>
    <message>
      <source>Some steps are stale.</source>
      <translation>有些步骤已过时。</translation>
    </message>
    <message>
      <source>The recipe is damaged.</source>
      <translation>配方已损坏。</translation>
    </message>
  </context>
  <context>
    <name>RecipeFile</name>
    <message>
      <source>%1 could not be read: %2.</source>
      <translation>无法读取 %1：%2。</translation>
    </message>
    <message>
      <source>%1 is damaged or cut short.</source>
      <translation>%1 已损坏或不完整。</translation>
    </message>
    <message>
      <source>%1 is not a recipe.</source>
      <translation>%1 不是配方。</translation>
    </message>
    <message>
      <source>%1 was saved by a newer version of Assay.</source>
      <translation>%1 由更新版本的 Assay 保存。</translation>
    </message>
    <message>
      <source>A passphrase needs at least %1 characters.</source>
      <translation>密码短语至少需要 %1 个字符。</translation>
    </message>
    <message>
      <source>A recipe holds at most %1, of which %2 may be code and results.</source>
      <translation>配方最多 %1，其中代码和结果最多 %2。</translation>
    </message>
    <message>
      <source>Ask for a new copy.</source>
      <translation>请索取一份新的副本。</translation>
    </message>
    <message>
      <source>No temporary folder could be made: %1.</source>
      <translation>无法创建临时文件夹：%1。</translation>
    </message>
    <message>
      <source>Save it without its data, or with fewer steps.</source>
      <translation>请不带数据保存，或减少步骤。</translation>
    </message>
    <message>
      <source>The passphrase is wrong.</source>
      <translation>密码短语不正确。</translation>
    </message>
    <message>
      <source>There is no file at %1.</source>
      <translation>%1 处没有文件。</translation>
    </message>
    <message>
      <source>Update Assay.</source>
      <translation>请更新 Assay。</translation>
    </message>
  </context>
  <context>
    <name>Records</name>
    <message>
      <source>Saved as %1.</source>
      <translation>已保存为 %1。</translation>
    </message>
  </context>
  <context>
    <name>RerunCommand</name>
    <message>
      <source>%1 is encrypted.</source>
      <translation>%1 已加密。</translation>
    </message>
    <message>
      <source>--data names the table “%1” twice.</source>
      <translation>--data 两次指定了数据表“%1”。</translation>
    </message>
    <message>
      <source>--data takes TABLE=FILE, not “%1”.</source>
      <translation>--data 需要 TABLE=FILE，而不是“%1”。</translation>
    </message>
    <message>
      <source>--map needs --data for the table “%1”.</source>
      <translation>--map 需要为数据表“%1”指定 --data。</translation>
    </message>
    <message>
      <source>--map takes TABLE.COLUMN=NEW, not “%1”.</source>
      <translation>--map 需要 TABLE.COLUMN=NEW，而不是“%1”。</translation>
    </message>
    <message>
      <source>Choose restricted, standard or large.</source>
      <translation>请选择 restricted、standard 或 large。</translation>
    </message>
    <message>
      <source>Give --data TABLE=FILE.</source>
      <translation>请指定 --data TABLE=FILE。</translation>
    </message>
    <message>
      <source>Give --passphrase-file.</source>
      <translation>请指定 --passphrase-file。</translation>
    </message>
    <message>
      <source>More changes that are not listed: %L1.</source>
      <translation>未列出的其他变化：%L1 个。</translation>
    </message>
    <message>
      <source>Read the file's column NEW as the one that the recipe expects. With no NEW, go on without. Repeatable.</source>
      <translation>把文件中的列 NEW 读作配方所需的列。省略 NEW 则不用该列继续。可重复。</translation>
    </message>
    <message>
      <source>Say which column to use with --map TABLE.COLUMN=NEW.</source>
      <translation>请用 --map TABLE.COLUMN=NEW 指定要使用的列。</translation>
    </message>
    <message>
      <source>The recipe lists packages that are not installed. If you trust them, add: %1</source>
      <translation>配方列出了尚未安装的软件包。如果您信任它们，请添加：%1</translation>
    </message>
    <message>
      <source>The recipe.</source>
      <translation>配方。</translation>
    </message>
    <message>
      <source>The sandbox's limits: restricted, standard (default) or large.</source>
      <translation>沙盒的上限：restricted、standard（默认）或 large。</translation>
    </message>
    <message>
      <source>There is no profile named “%1”.</source>
      <translation>没有名为“%1”的配置。</translation>
    </message>
    <message>
      <source>Use this file or folder for one of the recipe's tables. Repeatable.</source>
      <translation>将此文件或文件夹用于配方的某个数据表。可重复。</translation>
    </message>
    <message>
      <source>Versions differ from the recipe's: %1</source>
      <translation>版本与配方中的不同：%1</translation>
    </message>
    <message>
      <source>Warning: %1</source>
      <translation>警告：%1</translation>
    </message>
  </context>
  <context>
    <name>RerunWords</name>
    <message>
      <source>Before</source>
      <translation>之前</translation>
    </message>
    <message>
      <source>Before: %1</source>
      <translation>之前：%1</translation>
    </message>
    <message>
      <source>Changed</source>
      <translation>已变化</translation>
    </message>
    <message>
      <source>Confirmed</source>
      <translation>已确认</translation>
    </message>
    <message>
      <source>Figure</source>
      <translation>数字</translation>
    </message>
    <message>
      <source>Figures before and now</source>
      <translation>之前与现在的数字</translation>
    </message>
    <message>
      <source>No longer there</source>
      <translation>已不存在</translation>
    </message>
    <message>
      <source>Now</source>
      <translation>现在</translation>
    </message>
    <message>
      <source>Now: %1</source>
      <translation>现在：%1</translation>
    </message>
    <message>
      <source>The text below was written for the earlier data, and may no longer hold.</source>
      <translation>下面的文字是针对之前的数据写的，可能已不再成立。</translation>
    </message>
  </context>
  <context>
    <name>Row</name>
    <message>
      <source>Copied</source>
      <translation>已复制</translation>
    </message>
    <message>
      <source>Copy</source>
      <translation>复制</translation>
    </message>
  </context>
  <context>
    <name>RowParts</name>
    <message>
      <source>Decline</source>
      <translation>拒绝</translation>
    </message>
  </context>
  <context>
    <name>RowWording</name>
    <message numerus="yes">
      <source>%1 dropped %Ln row(s) of %2.</source>
      <translation>
        <numerusform>%1 丢弃了 %2 行中的 %Ln 行。</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%1 turned %Ln value(s) of %2 into missing.</source>
      <translation>
        <numerusform>%1 把 %2 个值中的 %Ln 个变成了缺失值。</numerusform>
      </translation>
    </message>
    <message>
      <source>(missing)</source>
      <translation>（缺失）</translation>
    </message>
    <message numerus="yes">
      <source>A join added %Ln row(s) by repeating others: %1 went in and %2 came out.</source>
      <translation>
        <numerusform>连接因重复而增加了 %Ln 行：输入 %1 行，输出 %2 行。</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>A join dropped %Ln unmatched row(s) of the %1 in its left table.</source>
      <translation>
        <numerusform>连接丢弃了左表 %1 行中未匹配的 %Ln 行。</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>A join dropped %Ln unmatched row(s) of the %1 in its right table.</source>
      <translation>
        <numerusform>连接丢弃了右表 %1 行中未匹配的 %Ln 行。</numerusform>
      </translation>
    </message>
    <message>
      <source>Columns: %1.</source>
      <translation>列：%1。</translation>
    </message>
    <message>
      <source>For example: %1.</source>
      <translation>例如：%1。</translation>
    </message>
    <message numerus="yes">
      <source>Grouping left out %Ln row(s) of %1, whose key is missing.</source>
      <translation>
        <numerusform>分组时排除了 %1 行中键缺失的 %Ln 行。</numerusform>
      </translation>
    </message>
    <message>
      <source>Line %1: %2</source>
      <translation>第 %1 行：%2</translation>
    </message>
    <message numerus="yes">
      <source>The left table has %Ln duplicate key(s): %1.</source>
      <translation>
        <numerusform>左表有 %Ln 个重复键：%1。</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>The right table has %Ln duplicate key(s): %1.</source>
      <translation>
        <numerusform>右表有 %Ln 个重复键：%1。</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>The step has %Ln more warning(s) of this kind.</source>
      <translation>
        <numerusform>该步骤还有 %Ln 条此类警告。</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>These are the totals of %Ln call(s).</source>
      <translation>
        <numerusform>这是 %Ln 次调用的合计。</numerusform>
      </translation>
    </message>
    <message>
      <source>“%1”</source>
      <translation>“%1”</translation>
    </message>
  </context>
  <context>
    <name>RunCommand</name>
    <message>
      <source>%1 could not be read: %2.</source>
      <translation>无法读取 %1：%2。</translation>
    </message>
    <message>
      <source>%1 is empty.</source>
      <translation>%1 是空的。</translation>
    </message>
    <message>
      <source>%1 is longer than the limit of %2 characters.</source>
      <translation>%1 超过了 %2 个字符的上限。</translation>
    </message>
    <message>
      <source>%1 is not UTF-8 text.</source>
      <translation>%1 不是 UTF-8 文本。</translation>
    </message>
    <message>
      <source>The Python to run, or - for standard input.</source>
      <translation>要运行的 Python 文件，或用 - 表示标准输入。</translation>
    </message>
    <message>
      <source>Warning: %1</source>
      <translation>警告：%1</translation>
    </message>
  </context>
  <context>
    <name>Runtime</name>
    <message>
      <source>Assay's Python code %1 is missing.</source>
      <translation>缺少 Assay 的 Python 代码 %1。</translation>
    </message>
    <message>
      <source>Python could not run: %1</source>
      <translation>Python 无法运行：%1</translation>
    </message>
    <message>
      <source>Reinstall Assay or, in a checkout, run ./dev build.</source>
      <translation>请重新安装 Assay，或在源代码目录中运行 ./dev build。</translation>
    </message>
    <message>
      <source>Repair the runtime in Settings, under Packages.</source>
      <translation>请在设置的“软件包”中修复运行环境。</translation>
    </message>
    <message>
      <source>The Python runtime %1 is missing.</source>
      <translation>缺少 Python 运行环境 %1。</translation>
    </message>
    <message>
      <source>The sandbox helper %1 is missing.</source>
      <translation>缺少沙盒辅助程序 %1。</translation>
    </message>
  </context>
  <context>
    <name>SandboxMessages</name>
    <message>
      <source>%1 is not installed.</source>
      <translation>未安装 %1。</translation>
    </message>
    <message>
      <source>AppArmor does not let bubblewrap create a sandbox. To allow it, run: %1</source>
      <translation>AppArmor 不允许 bubblewrap 创建沙盒。如需允许，请运行：%1</translation>
    </message>
    <message>
      <source>Build the image in Settings, under Container.</source>
      <translation>请在设置的“容器”中构建镜像。</translation>
    </message>
    <message>
      <source>Check the engine and its options in Settings, under Container.</source>
      <translation>请在设置的“容器”中检查引擎及其选项。</translation>
    </message>
    <message>
      <source>Choose another folder, or do not let code write to it.</source>
      <translation>请选择其他文件夹，或不要允许代码写入。</translation>
    </message>
    <message>
      <source>Code cannot run, because the persistent workspace overlaps %1, which code must not change.</source>
      <translation>代码无法运行，因为持久工作文件夹与不允许代码更改的 %1 重叠。</translation>
    </message>
    <message>
      <source>Code cannot run, because the sandbox did not start (%1).</source>
      <translation>沙盒未能启动，因此无法运行代码（%1）。</translation>
    </message>
    <message>
      <source>Code cannot run, because the sandbox program bubblewrap is not installed.</source>
      <translation>未安装沙盒程序 bubblewrap，因此无法运行代码。</translation>
    </message>
    <message>
      <source>Code from an earlier step was still running.</source>
      <translation>之前步骤的代码仍在运行。</translation>
    </message>
    <message>
      <source>Code that an earlier step left running used more than %1 of processor time.</source>
      <translation>之前步骤遗留运行的代码占用了超过 %1的处理器时间。</translation>
    </message>
    <message>
      <source>Install a container engine (on Debian or Ubuntu: sudo apt install podman), or run code on this computer.</source>
      <translation>请安装容器引擎（Debian 或 Ubuntu 上：sudo apt install podman），或在本机运行代码。</translation>
    </message>
    <message>
      <source>Install it (on Debian or Ubuntu: sudo apt install bubblewrap), then restart Assay.</source>
      <translation>请先安装（Debian 或 Ubuntu：sudo apt install bubblewrap），然后重启 Assay。</translation>
    </message>
    <message>
      <source>Installs, allowed domains and child processes are off.</source>
      <translation>安装、允许的域名和子进程均已停用。</translation>
    </message>
    <message>
      <source>Neither Podman nor Docker is installed.</source>
      <translation>Podman 和 Docker 均未安装。</translation>
    </message>
    <message>
      <source>Python crashed with signal %1 (%2).</source>
      <translation>Python 因信号 %1 崩溃（%2）。</translation>
    </message>
    <message>
      <source>Python exited with status %1.</source>
      <translation>Python 已退出，状态为 %1。</translation>
    </message>
    <message>
      <source>Python had to be ended by force.</source>
      <translation>Python 已被强制结束。</translation>
    </message>
    <message>
      <source>Python was ended because it passed its CPU limit.</source>
      <translation>Python 超出 CPU 上限，已被终止。</translation>
    </message>
    <message>
      <source>Python was ended because it passed its disk limit.</source>
      <translation>Python 超出了磁盘上限，已被结束。</translation>
    </message>
    <message>
      <source>Python was ended because it passed its memory limit.</source>
      <translation>Python 超出了内存上限，已被结束。</translation>
    </message>
    <message>
      <source>Python was ended because it passed its process limit.</source>
      <translation>Python 超出了进程数上限，已被结束。</translation>
    </message>
    <message>
      <source>Python was ended because it passed its time limit.</source>
      <translation>Python 超出了时间上限，已被结束。</translation>
    </message>
    <message>
      <source>Python was ended because it sent a malformed or oversized message.</source>
      <translation>Python 发送了格式错误或过大的消息，已被结束。</translation>
    </message>
    <message>
      <source>Run assay doctor to check the installation.</source>
      <translation>请运行 assay doctor 检查安装情况。</translation>
    </message>
    <message>
      <source>Start Assay directly, not from within another sandbox.</source>
      <translation>请直接启动 Assay，不要在其他沙盒中启动。</translation>
    </message>
    <message>
      <source>Start Docker, or run podman machine start, and try again.</source>
      <translation>请启动 Docker 或运行 podman machine start，然后重试。</translation>
    </message>
    <message>
      <source>The container did not start (%1).</source>
      <translation>容器未能启动（%1）。</translation>
    </message>
    <message>
      <source>The container engine is not running.</source>
      <translation>容器引擎未运行。</translation>
    </message>
    <message>
      <source>The container image %1 does not exist.</source>
      <translation>容器镜像 %1 不存在。</translation>
    </message>
    <message>
      <source>The container image %1 does not hold the runtime of this version of Assay.</source>
      <translation>容器镜像 %1 不含此版本 Assay 的运行环境。</translation>
    </message>
    <message>
      <source>The container was not set up as Assay requires (%1).</source>
      <translation>容器未按 Assay 的要求设置（%1）。</translation>
    </message>
    <message>
      <source>The sandbox program bubblewrap cannot start.</source>
      <translation>沙盒程序 bubblewrap 无法启动。</translation>
    </message>
    <message>
      <source>The sandbox program bubblewrap is not installed.</source>
      <translation>未安装沙盒程序 bubblewrap。</translation>
    </message>
    <message>
      <source>The step hit the CPU limit of the %1 profile (%2 of processor time).</source>
      <translation>该步骤达到了 %1 配置的 CPU 上限（%2 处理器时间）。</translation>
    </message>
    <message>
      <source>The step hit the disk limit of the %1 profile (%2, or 20,000 files, in the workspace). Delete files there to make room.</source>
      <translation>此步骤达到了“%1”配置的磁盘上限（工作文件夹中 %2 或 20,000 个文件）。请删除其中的文件以腾出空间。</translation>
    </message>
    <message>
      <source>The step hit the memory limit of the %1 profile (%2).</source>
      <translation>此步骤达到了“%1”配置的内存上限（%2）。</translation>
    </message>
    <message>
      <source>The step hit the output limit of the %1 profile (%2, or 5,000 separate outputs).</source>
      <translation>此步骤达到了“%1”配置的输出上限（%2 或 5,000 项输出）。</translation>
    </message>
    <message numerus="yes">
      <source>The step hit the process limit of the %1 profile (%n process(es), or 2,048 threads).</source>
      <translation>
        <numerusform>此步骤达到了“%1”配置的进程数上限（%n 个进程或 2,048 个线程）。</numerusform>
      </translation>
    </message>
    <message>
      <source>The step hit the process limit of the %1 profile (no child processes).</source>
      <translation>此步骤达到了“%1”配置的进程数上限（不允许子进程）。</translation>
    </message>
    <message>
      <source>The step hit the process limit: this system allows no child processes.</source>
      <translation>此步骤达到了进程数上限：此系统不允许子进程。</translation>
    </message>
    <message>
      <source>The step hit the time limit of the %1 profile (%2).</source>
      <translation>此步骤达到了“%1”配置的时间上限（%2）。</translation>
    </message>
    <message>
      <source>This system does not allow user namespaces. An administrator can set user.max_user_namespaces above 0 and, where it exists, kernel.unprivileged_userns_clone to 1. A container must allow them too.</source>
      <translation>此系统不允许使用用户命名空间。管理员可将 user.max_user_namespaces 设为大于 0，并将 kernel.unprivileged_userns_clone（如果存在）设为 1。容器也必须允许使用它们。</translation>
    </message>
    <message>
      <source>Use Podman, which needs no special rights, or ask an administrator.</source>
      <translation>请使用无需特殊权限的 Podman，或联系管理员。</translation>
    </message>
    <message>
      <source>Your account may not use Docker.</source>
      <translation>您的账户无权使用 Docker。</translation>
    </message>
  </context>
  <context>
    <name>ScratchFolder</name>
    <message>
      <source>No temporary folder could be made: %1.</source>
      <translation>无法创建临时文件夹：%1。</translation>
    </message>
  </context>
  <context>
    <name>Sealed</name>
    <message>
      <source>Free some memory and try again.</source>
      <translation>请释放一些内存后重试。</translation>
    </message>
    <message>
      <source>OpenSSL could not encrypt or decrypt.</source>
      <translation>OpenSSL 无法加密或解密。</translation>
    </message>
  </context>
  <context>
    <name>Secret</name>
    <message>
      <source>a password</source>
      <translation>密码</translation>
    </message>
    <message>
      <source>a private key</source>
      <translation>私钥</translation>
    </message>
    <message>
      <source>an API key</source>
      <translation>API 密钥</translation>
    </message>
    <message>
      <source>an access token</source>
      <translation>访问令牌</translation>
    </message>
  </context>
  <context>
    <name>SentCommand</name>
    <message>
      <source>--%1 takes a whole number from 1.</source>
      <translation>--%1 需要从 1 起的整数。</translation>
    </message>
    <message>
      <source>--project is missing.</source>
      <translation>缺少 --project。</translation>
    </message>
    <message>
      <source>Conversation %1</source>
      <translation>对话 %1</translation>
    </message>
    <message>
      <source>Give either --request or --search.</source>
      <translation>请指定 --request 或 --search 之一。</translation>
    </message>
    <message>
      <source>No request was found.</source>
      <translation>未找到请求。</translation>
    </message>
    <message>
      <source>Only those of this conversation.</source>
      <translation>仅限此对话的请求。</translation>
    </message>
    <message>
      <source>Only those that hold this text.</source>
      <translation>仅限包含此文本的请求。</translation>
    </message>
    <message>
      <source>Print this request's body, byte for byte. The conversation is the latest unless one is given.</source>
      <translation>逐字节输出此请求的正文。未指定对话时使用最新的对话。</translation>
    </message>
    <message>
      <source>The project whose requests to list.</source>
      <translation>要列出其请求的项目。</translation>
    </message>
    <message>
      <source>There is no conversation %1.</source>
      <translation>对话 %1 不存在。</translation>
    </message>
  </context>
  <context>
    <name>SentFile</name>
    <message>
      <source>%1 was saved by a newer version of Assay.</source>
      <translation>%1 由更新版本的 Assay 保存。</translation>
    </message>
    <message>
      <source>The record of request %1 in %2 is damaged.</source>
      <translation>%2 中请求 %1 的记录已损坏。</translation>
    </message>
    <message>
      <source>There is no request %1.</source>
      <translation>没有请求 %1。</translation>
    </message>
  </context>
  <context>
    <name>SentPages</name>
    <message>
      <source>Address and headers</source>
      <translation>地址和标头</translation>
    </message>
    <message>
      <source>All of this request had been sent before.</source>
      <translation>此请求的全部内容之前都已发送过。</translation>
    </message>
    <message>
      <source>Answer</source>
      <translation>回答</translation>
    </message>
    <message>
      <source>Assay's instructions</source>
      <translation>Assay 的指令</translation>
    </message>
    <message>
      <source>Body</source>
      <translation>正文</translation>
    </message>
    <message>
      <source>Call of %1</source>
      <translation>调用 %1</translation>
    </message>
    <message>
      <source>Message %1: Claude's own, sent back</source>
      <translation>消息 %1：Claude 自己的消息，原样发回</translation>
    </message>
    <message>
      <source>Message %1: from this computer</source>
      <translation>消息 %1：来自本机</translation>
    </message>
    <message>
      <source>Options and tools</source>
      <translation>选项和工具</translation>
    </message>
    <message>
      <source>Result of a call</source>
      <translation>调用的结果</translation>
    </message>
    <message>
      <source>Thinking</source>
      <translation>思考</translation>
    </message>
    <message>
      <source>Tool and transport</source>
      <translation>工具和传输方式</translation>
    </message>
  </context>
  <context>
    <name>SentRequest</name>
    <message>
      <source>%1, try %2</source>
      <translation>%1，第 %2 次尝试</translation>
    </message>
    <message>
      <source>HTTP %1</source>
      <translation>HTTP %1</translation>
    </message>
    <message>
      <source>MCP client</source>
      <translation>MCP 客户端</translation>
    </message>
    <message>
      <source>No response</source>
      <translation>无响应</translation>
    </message>
    <message>
      <source>Request %1</source>
      <translation>请求 %1</translation>
    </message>
    <message>
      <source>Request %1, for a summary</source>
      <translation>请求 %1，用于摘要</translation>
    </message>
    <message>
      <source>Result %1: %2</source>
      <translation>结果 %1：%2</translation>
    </message>
  </context>
  <context>
    <name>ServeCommand</name>
    <message>
      <source>Add this computer there, in Settings.</source>
      <translation>请在那台计算机的设置中添加本机。</translation>
    </message>
    <message>
      <source>This command is for another computer's Assay, which starts it over ssh, without --json.</source>
      <translation>此命令供另一台计算机上的 Assay 使用，由它通过 ssh 启动，且不带 --json。</translation>
    </message>
  </context>
  <context>
    <name>Server</name>
    <message>
      <source>A server's name has up to 40 letters, digits, dots, hyphens and underscores, and starts with a letter or a digit.</source>
      <translation>服务器名称最多包含 40 个字母、数字、点、连字符和下划线，且以字母或数字开头。</translation>
    </message>
    <message>
      <source>Add it in Settings, or choose another place to run code.</source>
      <translation>请在设置中添加它，或选择其他位置运行代码。</translation>
    </message>
    <message>
      <source>The host must be a name or an IP address, with nothing else.</source>
      <translation>主机必须是名称或 IP 地址，不能带其他内容。</translation>
    </message>
    <message>
      <source>The path of assay on the server must start with / or ~/, and hold only letters from A to Z, digits and these: %1</source>
      <translation>服务器上 assay 的路径必须以 / 或 ~/ 开头，且只能包含字母 A 到 Z、数字和以下字符：%1</translation>
    </message>
    <message>
      <source>The path “%1” must start with / or ~/, and hold none of these: %2</source>
      <translation>路径“%1”必须以 / 或 ~/ 开头，且不能包含以下字符：%2</translation>
    </message>
    <message>
      <source>The port must be a number from 1 to 65535.</source>
      <translation>端口必须是 1 到 65535 之间的数字。</translation>
    </message>
    <message>
      <source>The stored host key is damaged. Remove the server and add it again.</source>
      <translation>保存的主机密钥已损坏。请移除该服务器后重新添加。</translation>
    </message>
    <message>
      <source>There is no server named “%1”.</source>
      <translation>没有名为“%1”的服务器。</translation>
    </message>
    <message>
      <source>“%1” is not a user name.</source>
      <translation>“%1”不是用户名。</translation>
    </message>
  </context>
  <context>
    <name>ServerMessages</name>
    <message>
      <source>A workspace holds more than 100,000 files, too many to share with the server %1.</source>
      <translation>某个工作文件夹中的文件超过 100,000 个，数量过多，无法与服务器 %1 共享。</translation>
    </message>
    <message>
      <source>Assay did not start on the server %1 (%2).</source>
      <translation>Assay 未能在服务器 %1 上启动（%2）。</translation>
    </message>
    <message>
      <source>Assay never asks for a password. Check the user name, and use a key that is in your ssh agent or has no passphrase.</source>
      <translation>Assay 从不询问密码。请检查用户名，并使用已加入 ssh 代理或没有密码短语的密钥。</translation>
    </message>
    <message>
      <source>Assay was not found on the server %1.</source>
      <translation>在服务器 %1 上未找到 Assay。</translation>
    </message>
    <message>
      <source>Check its address, and that ssh connects to it from a terminal.</source>
      <translation>请检查其地址，以及能否在终端中用 ssh 连接它。</translation>
    </message>
    <message>
      <source>Check that both computers have free disk space.</source>
      <translation>请检查两台计算机是否都有可用磁盘空间。</translation>
    </message>
    <message>
      <source>Choose a smaller folder, or run code on this computer.</source>
      <translation>请选择较小的文件夹，或在本机运行代码。</translation>
    </message>
    <message>
      <source>Code cannot run on the server %1, because its sandbox did not start (%2).</source>
      <translation>无法在服务器 %1 上运行代码，因为其沙盒未能启动（%2）。</translation>
    </message>
    <message>
      <source>Delete some, or reset the workspace.</source>
      <translation>请删除一些文件，或重置工作文件夹。</translation>
    </message>
    <message>
      <source>Files could not be copied to or from the server %1 (%2).</source>
      <translation>无法与服务器 %1 互相复制文件（%2）。</translation>
    </message>
    <message>
      <source>Finished steps and their files are kept.</source>
      <translation>已完成的步骤及其文件会保留。</translation>
    </message>
    <message>
      <source>If its administrator confirms the change, remove the old key from known_hosts, then remove the server and add it again.</source>
      <translation>如果其管理员确认了此更改，请从 known_hosts 中移除旧密钥，然后移除该服务器并重新添加。</translation>
    </message>
    <message>
      <source>Install OpenSSH (on Debian or Ubuntu: sudo apt install openssh-client).</source>
      <translation>请安装 OpenSSH（Debian 或 Ubuntu 上：sudo apt install openssh-client）。</translation>
    </message>
    <message>
      <source>Install it there, or give its path in the server's settings.</source>
      <translation>请在该服务器上安装它，或在服务器的设置中指定其路径。</translation>
    </message>
    <message>
      <source>Install the same release as here (%1).</source>
      <translation>请安装与本机相同的版本（%1）。</translation>
    </message>
    <message>
      <source>Run assay doctor there.</source>
      <translation>请在该服务器上运行 assay doctor。</translation>
    </message>
    <message>
      <source>Test the server in Settings to confirm its key, or connect to it once with ssh.</source>
      <translation>请在设置中测试该服务器以确认其密钥，或先用 ssh 连接一次。</translation>
    </message>
    <message>
      <source>The connection to the server %1 was closed, because it sent something that is not allowed (%2).</source>
      <translation>已关闭与服务器 %1 的连接，因为它发送了不允许的内容（%2）。</translation>
    </message>
    <message>
      <source>The connection to the server %1 was lost.</source>
      <translation>与服务器 %1 的连接已断开。</translation>
    </message>
    <message>
      <source>The host key of the server %1 has changed, so nothing was sent. Someone may be intercepting the connection.</source>
      <translation>服务器 %1 的主机密钥已更改，因此未发送任何内容。可能有人正在拦截连接。</translation>
    </message>
    <message>
      <source>The host key of the server %1 is not known, so nothing was sent.</source>
      <translation>服务器 %1 的主机密钥未知，因此未发送任何内容。</translation>
    </message>
    <message>
      <source>The persistent workspace is too large to copy to the server %1: the limit is 4 GB and 20,000 files.</source>
      <translation>持久工作文件夹过大，无法复制到服务器 %1：上限为 4 GB 和 20,000 个文件。</translation>
    </message>
    <message>
      <source>The program ssh is not installed.</source>
      <translation>未安装 ssh 程序。</translation>
    </message>
    <message>
      <source>The server %1 could not be reached (%2).</source>
      <translation>无法连接服务器 %1（%2）。</translation>
    </message>
    <message>
      <source>The server %1 has an older version of Assay.</source>
      <translation>服务器 %1 上的 Assay 版本较旧。</translation>
    </message>
    <message>
      <source>The server %1 has another version of Assay (%2).</source>
      <translation>服务器 %1 上的 Assay 是另一个版本（%2）。</translation>
    </message>
    <message>
      <source>The server %1 refused the login.</source>
      <translation>服务器 %1 拒绝了登录。</translation>
    </message>
  </context>
  <context>
    <name>ServiceWords</name>
    <message>
      <source>Changed to fit the workbook</source>
      <translation>为适应工作簿所做的更改</translation>
    </message>
    <message>
      <source>Chart</source>
      <translation>图表</translation>
    </message>
    <message>
      <source>Code</source>
      <translation>代码</translation>
    </message>
    <message>
      <source>Method</source>
      <translation>方法</translation>
    </message>
    <message>
      <source>No temporary folder could be made: %1.</source>
      <translation>无法创建临时文件夹：%1。</translation>
    </message>
    <message>
      <source>Summary</source>
      <translation>摘要</translation>
    </message>
    <message>
      <source>Table</source>
      <translation>数据表</translation>
    </message>
  </context>
  <context>
    <name>SetAside</name>
    <message>
      <source>Line %1</source>
      <translation>第 %1 行</translation>
    </message>
    <message>
      <source>Lines %1–%2</source>
      <translation>第 %1–%2 行</translation>
    </message>
    <message>
      <source>Lines not listed here: %L1</source>
      <translation>此处未列出的行数：%L1</translation>
    </message>
  </context>
  <context>
    <name>Source</name>
    <message>
      <source>Pasted text</source>
      <translation>粘贴的文本</translation>
    </message>
  </context>
  <context>
    <name>SourceFile</name>
    <message>
      <source>%1 could not be read: %2.</source>
      <translation>无法读取 %1：%2。</translation>
    </message>
    <message>
      <source>%1 does not exist.</source>
      <translation>%1 不存在。</translation>
    </message>
    <message>
      <source>%1 is a device, not a file.</source>
      <translation>%1 是设备，不是文件。</translation>
    </message>
    <message>
      <source>%1 is a folder.</source>
      <translation>%1 是文件夹。</translation>
    </message>
    <message>
      <source>%1 is a pipe or a socket, not a file.</source>
      <translation>%1 是管道或套接字，不是文件。</translation>
    </message>
    <message>
      <source>%1 leads through a link, and Assay follows no link in a workspace.</source>
      <translation>%1 经过了链接，而 Assay 不会跟随工作文件夹中的链接。</translation>
    </message>
    <message>
      <source>Add the files in it instead.</source>
      <translation>请改为添加其中的文件。</translation>
    </message>
    <message>
      <source>Cancelled.</source>
      <translation>已取消。</translation>
    </message>
    <message>
      <source>Save the data to a file first.</source>
      <translation>请先将数据保存为文件。</translation>
    </message>
  </context>
  <context>
    <name>SourceWalk</name>
    <message>
      <source>%1 has too many files for one table. The limit is %2 data files.</source>
      <translation>%1 中的文件过多，无法合并为一个数据表。上限为 %2 个数据文件。</translation>
    </message>
    <message>
      <source>Choose a smaller folder, or fewer files.</source>
      <translation>请选择较小的文件夹，或少选一些文件。</translation>
    </message>
    <message>
      <source>Files with an unusual ending can be added one by one.</source>
      <translation>扩展名不常见的文件可以逐个添加。</translation>
    </message>
    <message>
      <source>The folder %1 holds no data files.</source>
      <translation>文件夹 %1 中没有数据文件。</translation>
    </message>
  </context>
  <context>
    <name>Spending</name>
    <message>
      <source>$%1</source>
      <translation>US$%1</translation>
    </message>
    <message>
      <source>%1 plus an unknown price</source>
      <translation>%1，另有未知费用</translation>
    </message>
    <message>
      <source>Tokens: %1 in (%2 read from the cache, %3 written to it), %4 out</source>
      <translation>Token：输入 %1（缓存读取 %2，缓存写入 %3），输出 %4</translation>
    </message>
    <message>
      <source>price unknown</source>
      <translation>价格未知</translation>
    </message>
  </context>
  <context>
    <name>StagingWords</name>
    <message>
      <source>%1 could not be written: %2.</source>
      <translation>无法写入 %1：%2。</translation>
    </message>
    <message>
      <source>%1 is a folder or a device, not a file.</source>
      <translation>%1 是文件夹或设备，不是文件。</translation>
    </message>
  </context>
  <context>
    <name>Starter</name>
    <message>
      <source>%1 (%2)</source>
      <translation>%1（%2）</translation>
    </message>
    <message>
      <source>Column</source>
      <translation>列</translation>
    </message>
    <message>
      <source>Columns</source>
      <translation>列</translation>
    </message>
    <message>
      <source>Correlations</source>
      <translation>相关性</translation>
    </message>
    <message>
      <source>Histogram of %1</source>
      <translation>%1 的直方图</translation>
    </message>
    <message>
      <source>How does %1 differ by %2 in %3?</source>
      <translation>在 %3 中，%1 在不同 %2 之间有何差异？</translation>
    </message>
    <message>
      <source>How has %1 in %2 changed over time?</source>
      <translation>%2 中的 %1 随时间如何变化？</translation>
    </message>
    <message>
      <source>Is %1 related to %2 in %3?</source>
      <translation>在 %3 中，%1 与 %2 有关吗？</translation>
    </message>
    <message>
      <source>List the columns</source>
      <translation>列出各列</translation>
    </message>
    <message>
      <source>Missing values</source>
      <translation>缺失值</translation>
    </message>
    <message>
      <source>Rows by %1</source>
      <translation>按 %1 统计行数</translation>
    </message>
    <message>
      <source>Rows over time</source>
      <translation>行数随时间的变化</translation>
    </message>
    <message>
      <source>Scatter plot of %1 and %2</source>
      <translation>%1 与 %2 的散点图</translation>
    </message>
    <message>
      <source>Summary statistics</source>
      <translation>汇总统计</translation>
    </message>
    <message>
      <source>Time axis</source>
      <translation>时间轴</translation>
    </message>
    <message>
      <source>Trend of %1 over time</source>
      <translation>%1 随时间的趋势</translation>
    </message>
    <message>
      <source>Value</source>
      <translation>值</translation>
    </message>
    <message>
      <source>What stands out in %1, and what looks wrong?</source>
      <translation>%1 中有哪些值得注意之处，哪些看起来有误？</translation>
    </message>
    <message>
      <source>Which values of %1 are most common in %2?</source>
      <translation>在 %2 中，%1 的哪些值最常见？</translation>
    </message>
    <message>
      <source>X axis</source>
      <translation>X 轴</translation>
    </message>
    <message>
      <source>Y axis</source>
      <translation>Y 轴</translation>
    </message>
  </context>
  <context>
    <name>StarterWriter</name>
    <message>
      <source>DuckDB goes through every row without loading the table. Infinities are left out.</source>
      <translation>DuckDB 无需加载数据表即可遍历每一行。无穷值会被略去。</translation>
    </message>
    <message>
      <source>Pearson correlation</source>
      <translation>皮尔逊相关系数</translation>
    </message>
    <message>
      <source>Pearson correlation, estimated from %1 random rows</source>
      <translation>皮尔逊相关系数（根据随机抽取的 %1 行估算）</translation>
    </message>
    <message>
      <source>Quartiles are estimated from a random sample.</source>
      <translation>四分位数根据随机样本估算。</translation>
    </message>
  </context>
  <context>
    <name>Text</name>
    <message>
      <source>%1 GB</source>
      <translation>%1 GB</translation>
    </message>
    <message>
      <source>%1 KB</source>
      <translation>%1 KB</translation>
    </message>
    <message>
      <source>%1 MB</source>
      <translation>%1 MB</translation>
    </message>
    <message>
      <source>%1 min</source>
      <translation>%1 分钟</translation>
    </message>
    <message>
      <source>%1 s</source>
      <translation>%1 秒</translation>
    </message>
    <message>
      <source>%L1 B</source>
      <translation>%L1 B</translation>
    </message>
    <message>
      <source>%L1 rows</source>
      <translation>%L1 行</translation>
    </message>
    <message numerus="yes">
      <source>%Ln row(s)</source>
      <translation>
        <numerusform>%Ln 行</numerusform>
      </translation>
    </message>
  </context>
  <context>
    <name>TurnEnd</name>
    <message>
      <source>Assay closed before this answer was finished. Everything up to here was saved.</source>
      <translation>Assay 在此回答完成前已关闭。此前的内容均已保存。</translation>
    </message>
    <message>
      <source>Claude declined to answer (%1). Reword the question, or choose another model.</source>
      <translation>Claude 拒绝了回答（%1）。请换一种问法，或选择其他模型。</translation>
    </message>
    <message>
      <source>Claude declined to answer. Reword the question, or choose another model.</source>
      <translation>Claude 拒绝了回答。请换一种问法，或选择其他模型。</translation>
    </message>
    <message>
      <source>Claude ended without an answer.</source>
      <translation>Claude 未给出回答就结束了。</translation>
    </message>
    <message numerus="yes">
      <source>Claude paused after %n step(s), the most allowed in one go.</source>
      <translation>
        <numerusform>Claude 已在 %n 个步骤后暂停，这是单次允许的上限。</numerusform>
      </translation>
    </message>
    <message>
      <source>Claude paused because the same error keeps coming back: %1</source>
      <translation>同一错误反复出现，Claude 已暂停：%1</translation>
    </message>
    <message>
      <source>Stopped.</source>
      <translation>已停止。</translation>
    </message>
    <message>
      <source>The reply reached its length limit and was cut short.</source>
      <translation>回复达到长度上限，已被截断。</translation>
    </message>
  </context>
  <context>
    <name>WorkbookWords</name>
    <message>
      <source>First quartile</source>
      <translation>第一四分位数</translation>
    </message>
    <message>
      <source>Lower whisker</source>
      <translation>下须</translation>
    </message>
    <message>
      <source>Median</source>
      <translation>中位数</translation>
    </message>
    <message>
      <source>Third quartile</source>
      <translation>第三四分位数</translation>
    </message>
    <message>
      <source>Upper whisker</source>
      <translation>上须</translation>
    </message>
  </context>
  <context>
    <name>WorkspaceFile</name>
    <message numerus="yes">
      <source>%Ln file(s), %1</source>
      <translation>
        <numerusform>%Ln 个文件，%1</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>At least %Ln file(s), %1</source>
      <translation>
        <numerusform>至少 %Ln 个文件，%1</numerusform>
      </translation>
    </message>
    <message>
      <source>Persistent workspace</source>
      <translation>持久工作文件夹</translation>
    </message>
    <message>
      <source>Temporary workspace</source>
      <translation>临时工作文件夹</translation>
    </message>
  </context>
  <context>
    <name>WorkspaceFiles</name>
    <message>
      <source>%1 changed while it was being copied.</source>
      <translation>%1 在复制过程中发生了变化。</translation>
    </message>
    <message>
      <source>%1 could not be copied: %2.</source>
      <translation>无法复制 %1：%2。</translation>
    </message>
    <message>
      <source>%1 could not be deleted: %2.</source>
      <translation>无法删除 %1：%2。</translation>
    </message>
    <message>
      <source>%1 could not be moved to the trash, so only part of the workspace was emptied.</source>
      <translation>无法将 %1 移到回收站，因此工作文件夹只清空了一部分。</translation>
    </message>
    <message>
      <source>%1 exists already.</source>
      <translation>%1 已存在。</translation>
    </message>
    <message>
      <source>%1 is not available, so nothing was deleted.</source>
      <translation>%1 不可用，因此未删除任何内容。</translation>
    </message>
    <message>
      <source>Choose another name.</source>
      <translation>请选择其他名称。</translation>
    </message>
    <message>
      <source>Give a relative path with no “..” in it.</source>
      <translation>请提供不含“..”的相对路径。</translation>
    </message>
    <message>
      <source>No file was named.</source>
      <translation>未指定文件。</translation>
    </message>
    <message>
      <source>The folder is too large to copy. The limits are %1 files and %2 levels.</source>
      <translation>文件夹过大，无法复制。上限为 %1 个文件和 %2 层。</translation>
    </message>
    <message>
      <source>“%1” is not a path within the workspace.</source>
      <translation>“%1”不是工作文件夹内的路径。</translation>
    </message>
  </context>
  <context>
    <name>WorkspaceOptions</name>
    <message>
      <source>--files needs a folder.</source>
      <translation>--files 需要一个文件夹。</translation>
    </message>
    <message>
      <source>Choose local, container, or ssh:NAME for a server that you added in Settings.</source>
      <translation>请选择 local、container，或用 ssh:NAME 指定您在设置中添加的服务器。</translation>
    </message>
    <message>
      <source>Let code write to the persistent workspace.</source>
      <translation>允许代码写入持久工作文件夹。</translation>
    </message>
    <message>
      <source>Make this folder the persistent workspace, read-only to code.</source>
      <translation>将此文件夹设为持久工作文件夹，对代码只读。</translation>
    </message>
    <message>
      <source>There is no back end named “%1”.</source>
      <translation>没有名为“%1”的运行位置。</translation>
    </message>
    <message>
      <source>Where code runs: local (default), container or ssh:NAME.</source>
      <translation>代码运行位置：local（默认）、container 或 ssh:NAME。</translation>
    </message>
  </context>
  <context>
    <name>assay::AccessTokens</name>
    <message>
      <source>%1 is damaged, or from a newer version of Assay.</source>
      <translation>%1 已损坏，或来自更新版本的 Assay。</translation>
    </message>
    <message>
      <source>%1 was removed in the meantime.</source>
      <translation>%1 已在此期间被移除。</translation>
    </message>
    <message>
      <source>A token is never sent over plain http, except to this computer.</source>
      <translation>除非发往本机，令牌绝不会通过未加密的 http 发送。</translation>
    </message>
    <message>
      <source>A token is one line of at most %1 ASCII characters.</source>
      <translation>令牌是一行最多 %1 个 ASCII 字符。</translation>
    </message>
    <message>
      <source>Enter the token again in Settings.</source>
      <translation>请在设置中重新输入令牌。</translation>
    </message>
    <message>
      <source>Give a name, with a port or http:// if it needs one.</source>
      <translation>请提供名称，必要时加上端口或 http://。</translation>
    </message>
    <message>
      <source>That is not a host.</source>
      <translation>这不是主机。</translation>
    </message>
    <message>
      <source>The keychain no longer has the token for %1.</source>
      <translation>钥匙串中已没有 %1 的令牌。</translation>
    </message>
    <message>
      <source>The list holds at most %1 hosts.</source>
      <translation>列表最多容纳 %1 个主机。</translation>
    </message>
    <message>
      <source>The token is empty.</source>
      <translation>令牌为空。</translation>
    </message>
    <message>
      <source>The token may still be stored in it.</source>
      <translation>令牌可能仍保存在其中。</translation>
    </message>
    <message>
      <source>Update Assay, or delete the file and restart.</source>
      <translation>请更新 Assay，或删除该文件后重启。</translation>
    </message>
    <message>
      <source>Use the host's https address.</source>
      <translation>请使用该主机的 https 地址。</translation>
    </message>
  </context>
  <context>
    <name>assay::Action</name>
    <message>
      <source>Background command</source>
      <translation>后台命令</translation>
    </message>
    <message>
      <source>Check on a command</source>
      <translation>查看命令状态</translation>
    </message>
    <message>
      <source>Clone repository</source>
      <translation>克隆仓库</translation>
    </message>
    <message>
      <source>Download</source>
      <translation>下载</translation>
    </message>
    <message>
      <source>Edit file</source>
      <translation>编辑文件</translation>
    </message>
    <message>
      <source>Find files</source>
      <translation>查找文件</translation>
    </message>
    <message>
      <source>Git</source>
      <translation>Git</translation>
    </message>
    <message>
      <source>Inspect the sandbox</source>
      <translation>查看沙盒</translation>
    </message>
    <message>
      <source>List files</source>
      <translation>列出文件</translation>
    </message>
    <message>
      <source>Read file</source>
      <translation>读取文件</translation>
    </message>
    <message>
      <source>Search files</source>
      <translation>搜索文件内容</translation>
    </message>
    <message>
      <source>Search the web</source>
      <translation>搜索网页</translation>
    </message>
    <message>
      <source>Stop a command</source>
      <translation>停止命令</translation>
    </message>
    <message>
      <source>Write file</source>
      <translation>写入文件</translation>
    </message>
  </context>
  <context>
    <name>assay::ActionRow</name>
    <message>
      <source>Allow</source>
      <translation>允许</translation>
    </message>
    <message>
      <source>Claude wants to do this in the sandbox.</source>
      <translation>Claude 想在沙盒中执行此操作。</translation>
    </message>
    <message>
      <source>Claude wants to make this change wherever the text occurs in the file.</source>
      <translation>Claude 想在文件中出现该文本的所有位置进行此更改。</translation>
    </message>
    <message>
      <source>Claude’s reason: %1</source>
      <translation>Claude 的理由：%1</translation>
    </message>
    <message>
      <source>Collapse %1</source>
      <translation>折叠 %1</translation>
    </message>
    <message>
      <source>Download</source>
      <translation>下载</translation>
    </message>
    <message>
      <source>Expand %1</source>
      <translation>展开 %1</translation>
    </message>
    <message>
      <source>In the project's persistent workspace.</source>
      <translation>位于项目的持久工作文件夹中。</translation>
    </message>
    <message>
      <source>Pages found</source>
      <translation>找到的页面</translation>
    </message>
    <message>
      <source>Persistent</source>
      <translation>持久</translation>
    </message>
    <message>
      <source>Stop</source>
      <translation>停止</translation>
    </message>
    <message>
      <source>Stop this background command</source>
      <translation>停止此后台命令</translation>
    </message>
    <message>
      <source>The whole address</source>
      <translation>完整地址</translation>
    </message>
  </context>
  <context>
    <name>assay::ActivityLine</name>
    <message>
      <source>Try now</source>
      <translation>立即重试</translation>
    </message>
  </context>
  <context>
    <name>assay::AllowlistProxy</name>
    <message>
      <source>The sandbox's proxy could not start: %1.</source>
      <translation>沙盒的代理无法启动：%1。</translation>
    </message>
  </context>
  <context>
    <name>assay::AnswerRow</name>
    <message numerus="yes">
      <source>%n figure(s) traced to results</source>
      <translation>
        <numerusform>%n 个数字已溯源到结果</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n not computed</source>
      <translation>
        <numerusform>%n 个未经计算</numerusform>
      </translation>
    </message>
    <message>
      <source>Ask the question again.</source>
      <translation>请重新提问。</translation>
    </message>
    <message>
      <source>Asking needs a Claude key.</source>
      <translation>提问需要 Claude 密钥。</translation>
    </message>
    <message>
      <source>Claude's answer</source>
      <translation>Claude 的回答</translation>
    </message>
    <message>
      <source>Compute it</source>
      <translation>计算它</translation>
    </message>
    <message>
      <source>Compute them</source>
      <translation>计算它们</translation>
    </message>
    <message>
      <source>No step computed this in your answer: %1. Compute it in a step that prints it with a label, and correct the answer if it differs.</source>
      <translation>你的回答中这些数字未经任何步骤计算：%1。请在一个步骤中计算并带标签输出，如有出入请更正回答。</translation>
    </message>
    <message>
      <source>Not computed</source>
      <translation>未经计算</translation>
    </message>
    <message>
      <source>Sources</source>
      <translation>来源</translation>
    </message>
    <message>
      <source>Stale: a step or a table has changed since this was written.</source>
      <translation>已过时：写下此内容后，某个步骤或数据表已更改。</translation>
    </message>
    <message>
      <source>This answer is from before the privacy settings were tightened.</source>
      <translation>此回答早于收紧隐私设置。</translation>
    </message>
    <message>
      <source>Traced to %1</source>
      <translation>已溯源到 %1</translation>
    </message>
  </context>
  <context>
    <name>assay::AttachmentChip</name>
    <message>
      <source>Attached view of %1</source>
      <translation>附加的 %1 视图</translation>
    </message>
    <message>
      <source>Claude gets this with the question:</source>
      <translation>以下内容会随问题一起发送给 Claude：</translation>
    </message>
    <message>
      <source>Remove the attached view</source>
      <translation>移除附加的视图</translation>
    </message>
  </context>
  <context>
    <name>assay::AuditDialog</name>
    <message>
      <source>%1 To notice a later rewrite of the whole log, keep its latest hash elsewhere.</source>
      <translation>%1 若要发现整个日志日后被改写，请把最新哈希值保存在别处。</translation>
    </message>
    <message>
      <source>Audit log</source>
      <translation>审计日志</translation>
    </message>
    <message>
      <source>Copied</source>
      <translation>已复制</translation>
    </message>
    <message>
      <source>Copy hash</source>
      <translation>复制哈希值</translation>
    </message>
    <message>
      <source>Copying takes up to %L1 entries. Export the log instead.</source>
      <translation>最多可复制 %L1 条记录。请改为导出日志。</translation>
    </message>
    <message>
      <source>Export the audit log</source>
      <translation>导出审计日志</translation>
    </message>
    <message>
      <source>Export…</source>
      <translation>导出…</translation>
    </message>
    <message>
      <source>No entries</source>
      <translation>没有记录</translation>
    </message>
    <message>
      <source>No entry matches</source>
      <translation>没有匹配的记录</translation>
    </message>
    <message>
      <source>Search entries, or paste a hash</source>
      <translation>搜索记录或粘贴哈希值</translation>
    </message>
    <message>
      <source>Steps, profiles, limits, installs, connections and requests are listed here.</source>
      <translation>步骤、配置、上限、安装、连接和请求会列在这里。</translation>
    </message>
    <message>
      <source>The audit log cannot be read</source>
      <translation>无法读取审计日志</translation>
    </message>
    <message>
      <source>The entry as it is stored</source>
      <translation>记录的存储原样</translation>
    </message>
    <message>
      <source>Verify again</source>
      <translation>重新校验</translation>
    </message>
    <message>
      <source>Verifying…</source>
      <translation>正在校验…</translation>
    </message>
  </context>
  <context>
    <name>assay::AuditLog</name>
    <message>
      <source>The audit log could not be written. %1</source>
      <translation>无法写入审计日志。%1</translation>
    </message>
  </context>
  <context>
    <name>assay::AuditModel</name>
    <message>
      <source>Details</source>
      <translation>详情</translation>
    </message>
    <message>
      <source>What</source>
      <translation>事项</translation>
    </message>
    <message>
      <source>When</source>
      <translation>时间</translation>
    </message>
  </context>
  <context>
    <name>assay::BackendChooser</name>
    <message>
      <source>Containers and servers…</source>
      <translation>容器和服务器…</translation>
    </message>
    <message>
      <source>Start</source>
      <translation>启动</translation>
    </message>
    <message>
      <source>Start the sandbox</source>
      <translation>启动沙盒</translation>
    </message>
    <message>
      <source>Stop</source>
      <translation>停止</translation>
    </message>
    <message>
      <source>Stop the sandbox</source>
      <translation>停止沙盒</translation>
    </message>
    <message>
      <source>Where code runs</source>
      <translation>代码运行位置</translation>
    </message>
  </context>
  <context>
    <name>assay::BackendsPage</name>
    <message>
      <source>Container</source>
      <translation>容器</translation>
    </message>
    <message>
      <source>Servers</source>
      <translation>服务器</translation>
    </message>
    <message>
      <source>Where code runs</source>
      <translation>代码运行位置</translation>
    </message>
  </context>
  <context>
    <name>assay::BackgroundCommands</name>
    <message>
      <source>At most %1 commands can run in the background.</source>
      <translation>最多可在后台运行 %1 个命令。</translation>
    </message>
  </context>
  <context>
    <name>assay::CellFormat</name>
    <message>
      <source>%1%</source>
      <translation>%1%</translation>
    </message>
    <message>
      <source>boolean</source>
      <translation>布尔值</translation>
    </message>
    <message>
      <source>date</source>
      <translation>日期</translation>
    </message>
    <message>
      <source>date and time</source>
      <translation>日期时间</translation>
    </message>
    <message>
      <source>decimal</source>
      <translation>小数</translation>
    </message>
    <message>
      <source>integer</source>
      <translation>整数</translation>
    </message>
    <message>
      <source>text</source>
      <translation>文本</translation>
    </message>
    <message>
      <source>time</source>
      <translation>时间</translation>
    </message>
  </context>
  <context>
    <name>assay::CellViewer</name>
    <message>
      <source>%1, row %2</source>
      <translation>%1，第 %2 行</translation>
    </message>
    <message numerus="yes">
      <source>%Ln character(s)</source>
      <translation>
        <numerusform>%Ln 个字符</numerusform>
      </translation>
    </message>
    <message>
      <source>Close</source>
      <translation>关闭</translation>
    </message>
    <message>
      <source>Copy</source>
      <translation>复制</translation>
    </message>
    <message>
      <source>Only the start is shown. Copy takes %L1 characters.</source>
      <translation>仅显示开头部分。复制时会包含 %L1 个字符。</translation>
    </message>
    <message>
      <source>Only the start is shown. Copy takes all %L1 characters.</source>
      <translation>仅显示开头部分。复制时会包含全部 %L1 个字符。</translation>
    </message>
    <message>
      <source>Reading…</source>
      <translation>正在读取…</translation>
    </message>
    <message>
      <source>The value is missing.</source>
      <translation>该值缺失。</translation>
    </message>
  </context>
  <context>
    <name>assay::ChangedFiles</name>
    <message>
      <source>Changed · %1</source>
      <translation>已更改 · %1</translation>
    </message>
    <message>
      <source>New · %1</source>
      <translation>新建 · %1</translation>
    </message>
    <message>
      <source>Persistent workspace</source>
      <translation>持久工作文件夹</translation>
    </message>
    <message>
      <source>Removed</source>
      <translation>已删除</translation>
    </message>
    <message>
      <source>Show %1 in the Files tab</source>
      <translation>在“文件”标签页中显示 %1</translation>
    </message>
    <message numerus="yes">
      <source>and %Ln more file(s)</source>
      <translation>
        <numerusform>另有 %Ln 个文件</numerusform>
      </translation>
    </message>
  </context>
  <context>
    <name>assay::ChartControls</name>
    <message>
      <source>Automatic</source>
      <translation>自动</translation>
    </message>
    <message>
      <source>Bins</source>
      <translation>区间数</translation>
    </message>
    <message>
      <source>Calculate</source>
      <translation>计算方式</translation>
    </message>
    <message>
      <source>Categories</source>
      <translation>类别</translation>
    </message>
    <message>
      <source>Group by</source>
      <translation>分组依据</translation>
    </message>
    <message>
      <source>None</source>
      <translation>无</translation>
    </message>
    <message>
      <source>Number of rows</source>
      <translation>行数</translation>
    </message>
    <message>
      <source>Period</source>
      <translation>周期</translation>
    </message>
    <message>
      <source>Values</source>
      <translation>值</translation>
    </message>
    <message>
      <source>X axis</source>
      <translation>X 轴</translation>
    </message>
    <message>
      <source>Y axis</source>
      <translation>Y 轴</translation>
    </message>
  </context>
  <context>
    <name>assay::ChartExport</name>
    <message>
      <source>Column</source>
      <translation>列</translation>
    </message>
    <message>
      <source>First quartile</source>
      <translation>第一四分位数</translation>
    </message>
    <message>
      <source>From</source>
      <translation>从</translation>
    </message>
    <message>
      <source>Lower whisker</source>
      <translation>下须</translation>
    </message>
    <message>
      <source>Median</source>
      <translation>中位数</translation>
    </message>
    <message>
      <source>Outliers</source>
      <translation>离群值</translation>
    </message>
    <message>
      <source>Rows</source>
      <translation>行数</translation>
    </message>
    <message>
      <source>Third quartile</source>
      <translation>第三四分位数</translation>
    </message>
    <message>
      <source>To</source>
      <translation>到</translation>
    </message>
    <message>
      <source>Upper whisker</source>
      <translation>上须</translation>
    </message>
  </context>
  <context>
    <name>assay::ChartLegend</name>
    <message>
      <source>Legend</source>
      <translation>图例</translation>
    </message>
    <message>
      <source>Show or hide %1</source>
      <translation>显示或隐藏 %1</translation>
    </message>
  </context>
  <context>
    <name>assay::ChartReader</name>
    <message>
      <source>This chart cannot be shown: “%1” in its description is damaged or too large.</source>
      <translation>无法显示此图表：其描述中的“%1”已损坏或过大。</translation>
    </message>
    <message>
      <source>This chart was made by a newer version of Assay.</source>
      <translation>此图表由较新版本的 Assay 创建。</translation>
    </message>
    <message>
      <source>Update Assay to see it.</source>
      <translation>请更新 Assay 后查看。</translation>
    </message>
  </context>
  <context>
    <name>assay::ChartTab</name>
    <message>
      <source>%1 of %2, as filtered under Data</source>
      <translation>%1 行，共 %2（已按“数据”中的条件筛选）</translation>
    </message>
    <message>
      <source>Add a file, and a first chart of it appears here.</source>
      <translation>添加文件后，此处会显示它的第一个图表。</translation>
    </message>
    <message>
      <source>Drawing the chart…</source>
      <translation>正在绘制图表…</translation>
    </message>
    <message>
      <source>Nothing to chart yet</source>
      <translation>暂无可绘制的数据</translation>
    </message>
    <message>
      <source>This chart cannot be drawn</source>
      <translation>无法绘制此图表</translation>
    </message>
    <message>
      <source>Try again</source>
      <translation>重试</translation>
    </message>
  </context>
  <context>
    <name>assay::ChartTicks</name>
    <message>
      <source>MMM d</source>
      <translation>M月d日</translation>
    </message>
    <message>
      <source>MMM yyyy</source>
      <translation>yyyy年M月</translation>
    </message>
  </context>
  <context>
    <name>assay::ChartTip</name>
    <message>
      <source>First quartile</source>
      <translation>第一四分位数</translation>
    </message>
    <message>
      <source>Lower whisker</source>
      <translation>下须</translation>
    </message>
    <message>
      <source>Median</source>
      <translation>中位数</translation>
    </message>
    <message>
      <source>Outliers</source>
      <translation>离群值</translation>
    </message>
    <message>
      <source>Rows</source>
      <translation>行数</translation>
    </message>
    <message>
      <source>Share</source>
      <translation>占比</translation>
    </message>
    <message>
      <source>Third quartile</source>
      <translation>第三四分位数</translation>
    </message>
    <message>
      <source>Upper whisker</source>
      <translation>上须</translation>
    </message>
    <message>
      <source>Week of %1</source>
      <translation>%1 当周</translation>
    </message>
  </context>
  <context>
    <name>assay::ChartTitlesEditor</name>
    <message>
      <source>Apply</source>
      <translation>应用</translation>
    </message>
    <message>
      <source>Categories</source>
      <translation>类别</translation>
    </message>
    <message>
      <source>Title</source>
      <translation>标题</translation>
    </message>
    <message>
      <source>Titles</source>
      <translation>标题</translation>
    </message>
    <message>
      <source>Values</source>
      <translation>值</translation>
    </message>
    <message>
      <source>X axis</source>
      <translation>X 轴</translation>
    </message>
    <message>
      <source>Y axis</source>
      <translation>Y 轴</translation>
    </message>
  </context>
  <context>
    <name>assay::ChartView</name>
    <message>
      <source>Chart</source>
      <translation>图表</translation>
    </message>
    <message>
      <source>Copy</source>
      <translation>复制</translation>
    </message>
    <message>
      <source>Copy chart</source>
      <translation>复制图表</translation>
    </message>
    <message>
      <source>PNG image (*.png)</source>
      <translation>PNG 图片 (*.png)</translation>
    </message>
    <message>
      <source>SVG image (*.svg)</source>
      <translation>SVG 图片 (*.svg)</translation>
    </message>
    <message>
      <source>Save</source>
      <translation>保存</translation>
    </message>
    <message>
      <source>Save as PNG…</source>
      <translation>另存为 PNG…</translation>
    </message>
    <message>
      <source>Save as SVG…</source>
      <translation>另存为 SVG…</translation>
    </message>
    <message>
      <source>Save chart</source>
      <translation>保存图表</translation>
    </message>
    <message>
      <source>This chart cannot be shown: its image is damaged or has more than 48 million pixels.</source>
      <translation>无法显示此图表：图片已损坏或超过 4800 万像素。</translation>
    </message>
    <message>
      <source>This chart has no SVG version. Save it as PNG.</source>
      <translation>此图表没有 SVG 版本。请另存为 PNG。</translation>
    </message>
    <message>
      <source>Zoom</source>
      <translation>放大</translation>
    </message>
    <message>
      <source>Zoom chart</source>
      <translation>放大图表</translation>
    </message>
    <message>
      <source>chart</source>
      <translation>图表</translation>
    </message>
  </context>
  <context>
    <name>assay::ChartViewer</name>
    <message>
      <source>%1%</source>
      <translation>%1%</translation>
    </message>
    <message>
      <source>100%</source>
      <translation>100%</translation>
    </message>
    <message>
      <source>Actual size</source>
      <translation>实际大小</translation>
    </message>
    <message>
      <source>Chart</source>
      <translation>图表</translation>
    </message>
    <message>
      <source>Fit</source>
      <translation>适应</translation>
    </message>
    <message>
      <source>Fit to the window</source>
      <translation>适应窗口</translation>
    </message>
    <message>
      <source>Zoom in</source>
      <translation>放大</translation>
    </message>
    <message>
      <source>Zoom out</source>
      <translation>缩小</translation>
    </message>
  </context>
  <context>
    <name>assay::ChartWords</name>
    <message>
      <source>%1 against %2</source>
      <translation>%1 与 %2 的关系</translation>
    </message>
    <message>
      <source>%1 by %2</source>
      <translation>%1（按 %2）</translation>
    </message>
    <message>
      <source>%1 by day</source>
      <translation>%1（按日）</translation>
    </message>
    <message>
      <source>%1 by hour</source>
      <translation>%1（按小时）</translation>
    </message>
    <message>
      <source>%1 by minute</source>
      <translation>%1（按分钟）</translation>
    </message>
    <message>
      <source>%1 by month</source>
      <translation>%1（按月）</translation>
    </message>
    <message>
      <source>%1 by quarter</source>
      <translation>%1（按季度）</translation>
    </message>
    <message>
      <source>%1 by second</source>
      <translation>%1（按秒）</translation>
    </message>
    <message>
      <source>%1 by week</source>
      <translation>%1（按周）</translation>
    </message>
    <message>
      <source>%1 by year</source>
      <translation>%1（按年）</translation>
    </message>
    <message>
      <source>%1 chart: %2.</source>
      <translation>%1：%2。</translation>
    </message>
    <message>
      <source>%1 does not hold numbers.</source>
      <translation>%1 中的值不是数字。</translation>
    </message>
    <message>
      <source>%1 over time</source>
      <translation>%1（随时间变化）</translation>
    </message>
    <message>
      <source>%1 to %2</source>
      <translation>%1 至 %2</translation>
    </message>
    <message>
      <source>%1%</source>
      <translation>%1%</translation>
    </message>
    <message>
      <source>%1: highest %2 at %3, lowest %4 at %5.</source>
      <translation>%1：最高为 %2（%3），最低为 %4（%5）。</translation>
    </message>
    <message>
      <source>%1: highest median %2 at %3, lowest %4 at %5.</source>
      <translation>%1：中位数最高为 %2（%3），最低为 %4（%5）。</translation>
    </message>
    <message>
      <source>%1B</source>
      <translation>%1B</translation>
    </message>
    <message>
      <source>%1M</source>
      <translation>%1M</translation>
    </message>
    <message>
      <source>%1T</source>
      <translation>%1T</translation>
    </message>
    <message>
      <source>%1k</source>
      <translation>%1k</translation>
    </message>
    <message>
      <source>(missing)</source>
      <translation>（缺失）</translation>
    </message>
    <message>
      <source>(other)</source>
      <translation>（其他）</translation>
    </message>
    <message>
      <source>A pie cannot show the negative totals of %1.</source>
      <translation>饼图无法显示 %1 的负数合计。</translation>
    </message>
    <message>
      <source>Automatic</source>
      <translation>自动</translation>
    </message>
    <message>
      <source>Bar</source>
      <translation>条形图</translation>
    </message>
    <message>
      <source>Box</source>
      <translation>箱线图</translation>
    </message>
    <message>
      <source>Choose a bar chart.</source>
      <translation>请选择条形图。</translation>
    </message>
    <message>
      <source>Choose a longer period, or a line chart.</source>
      <translation>请选择更长的周期，或改用折线图。</translation>
    </message>
    <message>
      <source>Choose another column.</source>
      <translation>请选择其他列。</translation>
    </message>
    <message>
      <source>Choose other columns, or another kind.</source>
      <translation>请选择其他列或其他图表类型。</translation>
    </message>
    <message>
      <source>Count</source>
      <translation>计数</translation>
    </message>
    <message>
      <source>Count of %1</source>
      <translation>%1 的计数</translation>
    </message>
    <message>
      <source>Day</source>
      <translation>日</translation>
    </message>
    <message>
      <source>Distinct count</source>
      <translation>去重计数</translation>
    </message>
    <message>
      <source>Distinct values of %1</source>
      <translation>%1 的去重计数</translation>
    </message>
    <message>
      <source>Distribution of %1</source>
      <translation>%1 的分布</translation>
    </message>
    <message>
      <source>Each row</source>
      <translation>每一行</translation>
    </message>
    <message>
      <source>Filter out the largest.</source>
      <translation>请通过筛选排除最大的值。</translation>
    </message>
    <message>
      <source>Filter the table, or choose a column with fewer different values.</source>
      <translation>请筛选数据表，或选择不同值较少的列。</translation>
    </message>
    <message>
      <source>Histogram</source>
      <translation>直方图</translation>
    </message>
    <message>
      <source>Hour</source>
      <translation>小时</translation>
    </message>
    <message>
      <source>Left out: %1 where %2 is not finite.</source>
      <translation>已略去 %2 不是有限值的 %1。</translation>
    </message>
    <message>
      <source>Left out: %1 without a value in %2.</source>
      <translation>已略去 %2 中没有值的 %1。</translation>
    </message>
    <message>
      <source>Line</source>
      <comment>chart</comment>
      <translation>折线图</translation>
    </message>
    <message>
      <source>Maximum</source>
      <translation>最大值</translation>
    </message>
    <message>
      <source>Maximum of %1</source>
      <translation>%1 的最大值</translation>
    </message>
    <message>
      <source>Mean</source>
      <translation>平均值</translation>
    </message>
    <message>
      <source>Mean of %1</source>
      <translation>%1 的平均值</translation>
    </message>
    <message>
      <source>Median</source>
      <translation>中位数</translation>
    </message>
    <message>
      <source>Median of %1</source>
      <translation>%1 的中位数</translation>
    </message>
    <message>
      <source>Medians and quartiles are estimates.</source>
      <translation>中位数和四分位数为估计值。</translation>
    </message>
    <message>
      <source>Minimum</source>
      <translation>最小值</translation>
    </message>
    <message>
      <source>Minimum of %1</source>
      <translation>%1 的最小值</translation>
    </message>
    <message>
      <source>Minute</source>
      <translation>分钟</translation>
    </message>
    <message>
      <source>Month</source>
      <translation>月</translation>
    </message>
    <message>
      <source>Pie</source>
      <translation>饼图</translation>
    </message>
    <message>
      <source>Quarter</source>
      <translation>季度</translation>
    </message>
    <message>
      <source>Rows</source>
      <translation>行数</translation>
    </message>
    <message>
      <source>Scatter</source>
      <translation>散点图</translation>
    </message>
    <message>
      <source>Second</source>
      <translation>秒</translation>
    </message>
    <message>
      <source>Showing %1 of %2 outliers, including the most extreme.</source>
      <translation>显示 %2 个离群值中的 %1 个，包括最极端的值。</translation>
    </message>
    <message>
      <source>Showing %1 of the %2 values of %3; (other) holds the rest.</source>
      <translation>显示 %3 的 %2 个值中的 %1 个，其余归入（其他）。</translation>
    </message>
    <message>
      <source>Sum</source>
      <translation>总和</translation>
    </message>
    <message>
      <source>Sum of %1</source>
      <translation>%1 的总和</translation>
    </message>
    <message>
      <source>That makes %1 periods, and this kind of chart takes up to %2.</source>
      <translation>这会产生 %1 个周期，而此类图表最多支持 %2 个。</translation>
    </message>
    <message>
      <source>The data covers only part of the first or last period.</source>
      <translation>数据仅覆盖第一个或最后一个周期的一部分。</translation>
    </message>
    <message>
      <source>The values are too large to chart.</source>
      <translation>数值过大，无法绘制图表。</translation>
    </message>
    <message>
      <source>These columns do not suit this kind of chart.</source>
      <translation>这些列不适合此类图表。</translation>
    </message>
    <message>
      <source>Thinned to %1 of %2 points, keeping the peaks and troughs.</source>
      <translation>已从 %2 个点精简为 %1 个，保留了峰值和谷值。</translation>
    </message>
    <message>
      <source>Thinned to %1 of %2 points: a sample, and the outlying ones.</source>
      <translation>已从 %2 个点精简为 %1 个：抽样点及离群点。</translation>
    </message>
    <message>
      <source>This chart needs more memory than there is.</source>
      <translation>此图表所需的内存超过了可用内存。</translation>
    </message>
    <message>
      <source>Week</source>
      <translation>周</translation>
    </message>
    <message>
      <source>Year</source>
      <translation>年</translation>
    </message>
  </context>
  <context>
    <name>assay::ChatPane</name>
    <message numerus="yes">
      <source>%n step(s) are stale.</source>
      <translation>
        <numerusform>有 %n 个步骤已过时。</numerusform>
      </translation>
    </message>
    <message>
      <source>Add a key</source>
      <translation>添加密钥</translation>
    </message>
    <message>
      <source>Asking needs a Claude key.</source>
      <translation>提问需要 Claude 密钥。</translation>
    </message>
    <message>
      <source>Dismiss</source>
      <translation>关闭</translation>
    </message>
    <message>
      <source>Export</source>
      <translation>导出</translation>
    </message>
    <message>
      <source>New conversation</source>
      <translation>新对话</translation>
    </message>
    <message>
      <source>Python and SQL work without it.</source>
      <translation>Python 和 SQL 无需密钥即可使用。</translation>
    </message>
    <message>
      <source>Refresh steps</source>
      <translation>刷新步骤</translation>
    </message>
    <message>
      <source>Show or hide the data</source>
      <translation>显示或隐藏数据</translation>
    </message>
    <message>
      <source>Show or hide the sidebar</source>
      <translation>显示或隐藏侧边栏</translation>
    </message>
    <message>
      <source>Unlock it</source>
      <translation>解锁</translation>
    </message>
    <message>
      <source>Your Claude key is locked.</source>
      <translation>您的 Claude 密钥已锁定。</translation>
    </message>
  </context>
  <context>
    <name>assay::CheckList</name>
    <message>
      <source>Failed the self-test</source>
      <translation>未通过自检</translation>
    </message>
    <message>
      <source>In force</source>
      <translation>已生效</translation>
    </message>
    <message>
      <source>Passed the self-test</source>
      <translation>已通过自检</translation>
    </message>
    <message>
      <source>Weaker than usual</source>
      <translation>弱于平常</translation>
    </message>
  </context>
  <context>
    <name>assay::ChipBar</name>
    <message>
      <source>Clear all</source>
      <translation>全部清除</translation>
    </message>
    <message>
      <source>Filters and sorting</source>
      <translation>筛选和排序</translation>
    </message>
    <message>
      <source>Remove %1</source>
      <translation>移除 %1</translation>
    </message>
  </context>
  <context>
    <name>assay::CodeEditor</name>
    <message>
      <source>Changes</source>
      <translation>更改</translation>
    </message>
    <message>
      <source>JavaScript code</source>
      <translation>JavaScript 代码</translation>
    </message>
    <message>
      <source>Python code</source>
      <translation>Python 代码</translation>
    </message>
    <message>
      <source>SQL query</source>
      <translation>SQL 查询</translation>
    </message>
    <message>
      <source>Shell command</source>
      <translation>Shell 命令</translation>
    </message>
    <message>
      <source>To leave the editor, press Escape and then Tab.</source>
      <translation>要离开编辑器，请先按 Esc，再按 Tab。</translation>
    </message>
  </context>
  <context>
    <name>assay::ColumnChooser</name>
    <message>
      <source>Choose columns</source>
      <translation>选择列</translation>
    </message>
    <message>
      <source>Number of rows</source>
      <translation>行数</translation>
    </message>
    <message>
      <source>Run</source>
      <translation>运行</translation>
    </message>
  </context>
  <context>
    <name>assay::ColumnHeader</name>
    <message>
      <source>Hidden from Claude</source>
      <translation>已对 Claude 隐藏</translation>
    </message>
  </context>
  <context>
    <name>assay::Composer</name>
    <message>
      <source>%1 so far</source>
      <translation>累计 %1</translation>
    </message>
    <message>
      <source>ANTHROPIC_MODEL sets the model</source>
      <translation>模型由 ANTHROPIC_MODEL 指定</translation>
    </message>
    <message>
      <source>Add data</source>
      <translation>添加数据</translation>
    </message>
    <message>
      <source>Ask</source>
      <translation>提问</translation>
    </message>
    <message>
      <source>Ask about your data, or drop a file here</source>
      <translation>就您的数据提问，或将文件拖放到此处</translation>
    </message>
    <message>
      <source>Automatic (newest Sonnet)</source>
      <translation>自动（最新的 Sonnet）</translation>
    </message>
    <message>
      <source>First steps</source>
      <translation>入门步骤</translation>
    </message>
    <message>
      <source>Mode: %1</source>
      <translation>模式：%1</translation>
    </message>
    <message>
      <source>Model: %1</source>
      <translation>模型：%1</translation>
    </message>
    <message>
      <source>Python</source>
      <translation>Python</translation>
    </message>
    <message>
      <source>Python: load("name") gives a table</source>
      <translation>Python：load("名称") 可获取数据表</translation>
    </message>
    <message>
      <source>Run</source>
      <translation>运行</translation>
    </message>
    <message>
      <source>SQL</source>
      <translation>SQL</translation>
    </message>
    <message>
      <source>SQL: every table can be queried by its name</source>
      <translation>SQL：每个数据表都可按名称查询</translation>
    </message>
    <message>
      <source>Send</source>
      <translation>发送</translation>
    </message>
    <message>
      <source>Sonnet</source>
      <translation>Sonnet</translation>
    </message>
    <message>
      <source>Stop</source>
      <translation>停止</translation>
    </message>
    <message>
      <source>Your code</source>
      <translation>您的代码</translation>
    </message>
    <message>
      <source>Your question</source>
      <translation>您的问题</translation>
    </message>
  </context>
  <context>
    <name>assay::ConsoleView</name>
    <message>
      <source>Copy all output</source>
      <translation>复制全部输出</translation>
    </message>
    <message>
      <source>Output</source>
      <translation>输出</translation>
    </message>
    <message>
      <source>Show all</source>
      <translation>显示全部</translation>
    </message>
    <message>
      <source>Show less</source>
      <translation>收起</translation>
    </message>
  </context>
  <context>
    <name>assay::ContainerPanel</name>
    <message>
      <source>A conversation can run its code in a container that has no network. Choose that on the conversation's badge.</source>
      <translation>对话可以在没有网络的容器中运行代码。请在对话的徽章上选择。</translation>
    </message>
    <message>
      <source>Assay never downloads an image by itself. Building one downloads Debian and the packages, and needs about 1.5 GB of disk.</source>
      <translation>Assay 从不自行下载镜像。构建镜像会下载 Debian 和软件包，约需 1.5 GB 磁盘空间。</translation>
    </message>
    <message>
      <source>Automatic</source>
      <translation>自动</translation>
    </message>
    <message>
      <source>Build image</source>
      <translation>构建镜像</translation>
    </message>
    <message>
      <source>Building the image…</source>
      <translation>正在构建镜像…</translation>
    </message>
    <message>
      <source>Building: %1</source>
      <translation>正在构建：%1</translation>
    </message>
    <message>
      <source>Cancelled.</source>
      <translation>已取消。</translation>
    </message>
    <message>
      <source>Engine</source>
      <translation>引擎</translation>
    </message>
    <message>
      <source>Engine options</source>
      <translation>引擎选项</translation>
    </message>
    <message>
      <source>Found %1 at %2.</source>
      <translation>在 %2 找到了 %1。</translation>
    </message>
    <message>
      <source>Image</source>
      <translation>镜像</translation>
    </message>
    <message>
      <source>Seldom needed. For example: %1</source>
      <translation>很少需要。例如：%1</translation>
    </message>
    <message>
      <source>Starting a container…</source>
      <translation>正在启动容器…</translation>
    </message>
    <message>
      <source>Test</source>
      <translation>测试</translation>
    </message>
    <message>
      <source>The container works.</source>
      <translation>容器工作正常。</translation>
    </message>
    <message>
      <source>This engine sets no cap on memory, so only measuring limits it.</source>
      <translation>此引擎未对内存设上限，因此只能靠测量来限制。</translation>
    </message>
  </context>
  <context>
    <name>assay::Conversation</name>
    <message>
      <source>A conversation's name cannot be empty.</source>
      <translation>对话名称不能为空。</translation>
    </message>
    <message>
      <source>Ask the question again.</source>
      <translation>请重新提问。</translation>
    </message>
    <message>
      <source>Filter it first, or choose a larger profile.</source>
      <translation>请先筛选，或选择更大的配置。</translation>
    </message>
    <message>
      <source>If it is data, save it as a file and add that.</source>
      <translation>如果是数据，请保存为文件后再添加。</translation>
    </message>
    <message>
      <source>Remove it, or attach it again.</source>
      <translation>请移除它或重新附加。</translation>
    </message>
    <message>
      <source>Run it again from its card, or show the table in a new step.</source>
      <translation>请从其卡片重新运行，或在新步骤中显示该数据表。</translation>
    </message>
    <message>
      <source>Stopped before it began.</source>
      <translation>尚未开始即已停止。</translation>
    </message>
    <message>
      <source>That question is not part of this branch.</source>
      <translation>该问题不属于此分支。</translation>
    </message>
    <message>
      <source>That step is not part of this branch.</source>
      <translation>该步骤不属于此分支。</translation>
    </message>
    <message>
      <source>That suggestion is no longer open.</source>
      <translation>该建议已不再有效。</translation>
    </message>
    <message>
      <source>The view was attached before the privacy settings were tightened.</source>
      <translation>该视图是在收紧隐私设置之前附加的。</translation>
    </message>
    <message>
      <source>There is no unfinished answer to continue.</source>
      <translation>没有可继续的未完成回答。</translation>
    </message>
    <message>
      <source>There is nothing to send.</source>
      <translation>没有可发送的内容。</translation>
    </message>
    <message>
      <source>This answer was begun before the privacy settings were tightened.</source>
      <translation>此回答是在收紧隐私设置之前开始的。</translation>
    </message>
    <message>
      <source>This conversation is busy.</source>
      <translation>此对话正忙。</translation>
    </message>
    <message>
      <source>This has %1 characters, and the limit is %2.</source>
      <translation>此内容有 %1 个字符，上限为 %2 个。</translation>
    </message>
    <message>
      <source>This step wrote to the persistent workspace, and would do so again.</source>
      <translation>此步骤写入过持久工作文件夹，再次运行会重复写入。</translation>
    </message>
    <message>
      <source>This table could not be written out for the grid. The %1 profile allows %2 for that.</source>
      <translation>无法写出此数据表以供网格显示。“%1”配置对此的上限为 %2。</translation>
    </message>
    <message>
      <source>Wait for it, or press Stop.</source>
      <translation>请稍候，或点击“停止”。</translation>
    </message>
  </context>
  <context>
    <name>assay::ConversationStore</name>
    <message>
      <source>There is no conversation %1.</source>
      <translation>对话 %1 不存在。</translation>
    </message>
  </context>
  <context>
    <name>assay::CustomProfileEditor</name>
    <message>
      <source>A folder’s path</source>
      <translation>文件夹路径</translation>
    </message>
    <message>
      <source>Allowed domains</source>
      <translation>允许的域名</translation>
    </message>
    <message>
      <source>At once, counting Python itself</source>
      <translation>同时运行数，含 Python 本身</translation>
    </message>
    <message>
      <source>Browse…</source>
      <translation>浏览…</translation>
    </message>
    <message>
      <source>CPU</source>
      <translation>CPU</translation>
    </message>
    <message>
      <source>Code can read all that is in them, and what it prints goes to Claude.</source>
      <translation>代码可以读取其中的一切，其输出会发送给 Claude。</translation>
    </message>
    <message>
      <source>Code can send your data to these domains.</source>
      <translation>代码可以把您的数据发送到这些域名。</translation>
    </message>
    <message>
      <source>Disk</source>
      <translation>磁盘</translation>
    </message>
    <message>
      <source>Extra folders</source>
      <translation>额外文件夹</translation>
    </message>
    <message>
      <source>Give its whole path.</source>
      <translation>请给出完整路径。</translation>
    </message>
    <message>
      <source>MB for code and its variables</source>
      <translation>代码及其变量可用的 MB</translation>
    </message>
    <message>
      <source>MB in the workspace</source>
      <translation>工作文件夹中的 MB</translation>
    </message>
    <message>
      <source>Memory</source>
      <translation>内存</translation>
    </message>
    <message>
      <source>No cap</source>
      <translation>无上限</translation>
    </message>
    <message>
      <source>Processes</source>
      <translation>进程</translation>
    </message>
    <message>
      <source>Seconds for each step</source>
      <translation>每个步骤的秒数</translation>
    </message>
    <message>
      <source>Seconds of processor time for each step</source>
      <translation>每个步骤的处理器秒数</translation>
    </message>
    <message>
      <source>There is no folder at %1.</source>
      <translation>%1 处没有文件夹。</translation>
    </message>
    <message>
      <source>Time</source>
      <translation>时间</translation>
    </message>
    <message>
      <source>To use this profile, choose Custom on a conversation’s badge. A change restarts Python in the conversations that use it.</source>
      <translation>要使用此配置，请在对话的徽章上选择“自定义”。更改后，使用它的对话会重启 Python。</translation>
    </message>
    <message>
      <source>With none, code stays offline.</source>
      <translation>若不填，代码保持离线。</translation>
    </message>
  </context>
  <context>
    <name>assay::CustomProfileList</name>
    <message>
      <source>Add</source>
      <translation>添加</translation>
    </message>
    <message>
      <source>Remove %1</source>
      <translation>移除 %1</translation>
    </message>
    <message>
      <source>The list is full. It holds %1 entries.</source>
      <translation>列表已满，最多 %1 项。</translation>
    </message>
  </context>
  <context>
    <name>assay::DataGrid</name>
    <message>
      <source>Press Enter to read a cell in full, and the menu key to sort or filter its column.</source>
      <translation>按 Enter 可查看单元格的完整内容，按菜单键可对其所在列排序或筛选。</translation>
    </message>
    <message>
      <source>Rows</source>
      <translation>行</translation>
    </message>
  </context>
  <context>
    <name>assay::DataPane</name>
    <message>
      <source>%1 could not be read</source>
      <translation>无法读取 %1</translation>
    </message>
    <message>
      <source>Back to the conversation</source>
      <translation>返回对话</translation>
    </message>
    <message>
      <source>Chart</source>
      <translation>图表</translation>
    </message>
    <message>
      <source>Close</source>
      <translation>关闭</translation>
    </message>
    <message>
      <source>Column description</source>
      <translation>列描述</translation>
    </message>
    <message>
      <source>Data</source>
      <translation>数据</translation>
    </message>
    <message>
      <source>Describe %1</source>
      <translation>描述 %1</translation>
    </message>
    <message>
      <source>Dismiss</source>
      <translation>关闭</translation>
    </message>
    <message>
      <source>Drop a file on the window to see its rows here.</source>
      <translation>将文件拖放到窗口中，即可在此查看其内容。</translation>
    </message>
    <message>
      <source>Fill the window</source>
      <translation>填满窗口</translation>
    </message>
    <message>
      <source>No data yet</source>
      <translation>暂无数据</translation>
    </message>
    <message>
      <source>Open a project first, to keep the table in.</source>
      <translation>请先打开一个项目，用于保存数据表。</translation>
    </message>
    <message>
      <source>Profiling the columns… %L1%</source>
      <translation>正在生成列概况… %L1%</translation>
    </message>
    <message>
      <source>Reading %1…</source>
      <translation>正在读取 %1…</translation>
    </message>
    <message>
      <source>Save</source>
      <translation>保存</translation>
    </message>
    <message>
      <source>The result of “%1”.</source>
      <translation>“%1”的结果。</translation>
    </message>
    <message>
      <source>The variable %1, as it was when you opened it.</source>
      <translation>变量 %1 在您打开时的内容。</translation>
    </message>
    <message>
      <source>Views</source>
      <translation>视图</translation>
    </message>
    <message>
      <source>What it means, and its unit. Claude reads this.</source>
      <translation>含义及单位。Claude 会读取此内容。</translation>
    </message>
  </context>
  <context>
    <name>assay::DataService</name>
    <message>
      <source>%1 could not be written: %2.</source>
      <translation>无法写入 %1：%2。</translation>
    </message>
    <message>
      <source>A page cannot have a negative position or size.</source>
      <translation>页的位置或大小不能为负数。</translation>
    </message>
    <message>
      <source>The data service gave a malformed table.</source>
      <translation>数据服务返回了格式错误的数据表。</translation>
    </message>
    <message>
      <source>The data service stopped while reading %1. %2</source>
      <translation>数据服务在读取 %1 时停止了。%2</translation>
    </message>
    <message>
      <source>The data service stopped while writing %1. %2</source>
      <translation>数据服务在写入 %1 时停止。%2</translation>
    </message>
    <message>
      <source>The request could not be sent to the data service.</source>
      <translation>无法将请求发送到数据服务。</translation>
    </message>
    <message>
      <source>Try again.</source>
      <translation>请重试。</translation>
    </message>
  </context>
  <context>
    <name>assay::DocumentView</name>
    <message>
      <source>From here on, the preview shows only code. Other parts: %L1.</source>
      <translation>从此处起，预览仅显示代码。其他部分：%L1。</translation>
    </message>
    <message>
      <source>Preview</source>
      <translation>预览</translation>
    </message>
    <message>
      <source>The preview ends here. Parts that follow: %L1.</source>
      <translation>预览到此为止。后面还有 %L1 个部分。</translation>
    </message>
  </context>
  <context>
    <name>assay::Download</name>
    <message>
      <source>Another download is running.</source>
      <translation>另一项下载正在进行。</translation>
    </message>
    <message>
      <source>Wait for it, or cancel it.</source>
      <translation>请等待它完成或将其取消。</translation>
    </message>
  </context>
  <context>
    <name>assay::EventLog</name>
    <message>
      <source>Conversation %1 has no event %2.</source>
      <translation>对话 %1 中没有事件 %2。</translation>
    </message>
    <message>
      <source>The event is nested too deeply to be stored.</source>
      <translation>事件嵌套过深，无法保存。</translation>
    </message>
    <message>
      <source>There is no conversation %1.</source>
      <translation>对话 %1 不存在。</translation>
    </message>
    <message>
      <source>event %1 cannot be read</source>
      <translation>无法读取事件 %1</translation>
    </message>
    <message>
      <source>“%1” is not the name of a stored output.</source>
      <translation>“%1”不是已保存输出的名称。</translation>
    </message>
  </context>
  <context>
    <name>assay::ExportDialog</name>
    <message>
      <source>A summary, a sheet for each table and chart, and the method.</source>
      <translation>摘要、每个数据表和图表各一个工作表，以及方法。</translation>
    </message>
    <message>
      <source>Cancel</source>
      <translation>取消</translation>
    </message>
    <message>
      <source>Close</source>
      <translation>关闭</translation>
    </message>
    <message>
      <source>Data that it includes</source>
      <translation>包含的数据</translation>
    </message>
    <message>
      <source>Encrypt with a passphrase</source>
      <translation>用密码短语加密</translation>
    </message>
    <message>
      <source>Excel workbook</source>
      <translation>Excel 工作簿</translation>
    </message>
    <message>
      <source>Export</source>
      <translation>导出</translation>
    </message>
    <message>
      <source>Format</source>
      <translation>格式</translation>
    </message>
    <message>
      <source>Include hidden columns</source>
      <translation>包含隐藏的列</translation>
    </message>
    <message>
      <source>Include the code</source>
      <translation>包含代码</translation>
    </message>
    <message>
      <source>Include the data</source>
      <translation>包含数据</translation>
    </message>
    <message>
      <source>Jupyter notebook</source>
      <translation>Jupyter 笔记本</translation>
    </message>
    <message>
      <source>Keep it brief</source>
      <translation>简要版</translation>
    </message>
    <message>
      <source>Numbered pages, with a list of the traced figures.</source>
      <translation>带页码的页面，附已溯源数字的列表。</translation>
    </message>
    <message>
      <source>One file for any browser. A click on a figure shows its receipt, also offline.</source>
      <translation>单个文件，任何浏览器都能打开。点击数字即可查看其凭据，离线也可用。</translation>
    </message>
    <message>
      <source>Only the text, charts and short tables.</source>
      <translation>仅包含文字、图表和短表格。</translation>
    </message>
    <message>
      <source>Passphrase</source>
      <translation>密码短语</translation>
    </message>
    <message>
      <source>Preparing the preview…</source>
      <translation>正在准备预览…</translation>
    </message>
    <message>
      <source>Python script</source>
      <translation>Python 脚本</translation>
    </message>
    <message>
      <source>Recipe</source>
      <translation>配方</translation>
    </message>
    <message>
      <source>Runs again without Claude: on next month's files, or to check each figure.</source>
      <translation>无需 Claude 即可再次运行：用于下个月的文件，或核对每个数字。</translation>
    </message>
    <message>
      <source>Runs without Assay, from a zip file of the data that is saved beside it.</source>
      <translation>借助保存在旁边的数据 zip 文件，无需 Assay 即可运行。</translation>
    </message>
    <message>
      <source>Saved as %1.</source>
      <translation>已保存为 %1。</translation>
    </message>
    <message>
      <source>Save…</source>
      <translation>保存…</translation>
    </message>
    <message>
      <source>Saving…</source>
      <translation>正在保存…</translation>
    </message>
    <message>
      <source>The name must end in .%1.</source>
      <translation>名称必须以 .%1 结尾。</translation>
    </message>
    <message>
      <source>The same again</source>
      <translation>再输入一次</translation>
    </message>
    <message>
      <source>The two passphrases differ.</source>
      <translation>两次输入的密码短语不同。</translation>
    </message>
    <message>
      <source>Web page</source>
      <translation>网页</translation>
    </message>
  </context>
  <context>
    <name>assay::Fetcher</name>
    <message>
      <source>Cancelled. Nothing was installed.</source>
      <translation>已取消，未安装任何内容。</translation>
    </message>
  </context>
  <context>
    <name>assay::FileActions</name>
    <message>
      <source>%1 is not available, so nothing was copied.</source>
      <translation>%1 不可用，因此未复制任何内容。</translation>
    </message>
    <message>
      <source>Add as table</source>
      <translation>添加为数据表</translation>
    </message>
    <message>
      <source>Add with all columns hidden?</source>
      <translation>要添加并隐藏所有列吗？</translation>
    </message>
    <message>
      <source>At most %1 can be dragged out at once.</source>
      <translation>一次最多可拖出 %1。</translation>
    </message>
    <message>
      <source>Choose the persistent workspace</source>
      <translation>选择持久工作文件夹</translation>
    </message>
    <message>
      <source>Columns are hidden in this project. Code reads a workspace's files whole, so Claude can see any hidden values that they hold.</source>
      <translation>此项目中有列被隐藏。代码会完整读取工作文件夹中的文件，因此 Claude 能看到其中包含的任何隐藏值。</translation>
    </message>
    <message>
      <source>Copy in</source>
      <translation>复制进来</translation>
    </message>
    <message>
      <source>Copy into %1</source>
      <translation>复制到 %1</translation>
    </message>
    <message>
      <source>Delete</source>
      <translation>删除</translation>
    </message>
    <message numerus="yes">
      <source>Delete %Ln item(s)?</source>
      <translation>
        <numerusform>要删除 %Ln 项吗？</numerusform>
      </translation>
    </message>
    <message>
      <source>Delete all</source>
      <translation>全部删除</translation>
    </message>
    <message>
      <source>Everything in this folder goes to the trash, whoever put it there. The folder and the tables stay.</source>
      <translation>此文件夹中的所有内容都会移到回收站，无论是谁放入的。文件夹和数据表会保留。</translation>
    </message>
    <message>
      <source>Everything in this folder is deleted for good, whoever put it there. This cannot be undone.</source>
      <translation>此文件夹中的所有内容都会被永久删除，无论是谁放入的。此操作无法撤销。</translation>
    </message>
    <message>
      <source>Files of the persistent workspace go to the trash. Those of the temporary one are deleted for good.</source>
      <translation>持久工作文件夹中的文件会移到回收站。临时工作文件夹中的文件会被永久删除。</translation>
    </message>
    <message>
      <source>Its files are deleted for good, and Python forgets its variables. The conversation and the tables stay.</source>
      <translation>其中的文件会被永久删除，Python 的变量也会清除。对话和数据表会保留。</translation>
    </message>
    <message>
      <source>Let code read these files?</source>
      <translation>要允许代码读取这些文件吗？</translation>
    </message>
    <message>
      <source>Move all to the trash</source>
      <translation>全部移到回收站</translation>
    </message>
    <message>
      <source>No file manager could be opened.</source>
      <translation>无法打开文件管理器。</translation>
    </message>
    <message>
      <source>Reset</source>
      <translation>重置</translation>
    </message>
    <message>
      <source>Reset the persistent workspace?</source>
      <translation>要重置持久工作文件夹吗？</translation>
    </message>
    <message>
      <source>Reset the temporary workspace?</source>
      <translation>要重置临时工作文件夹吗？</translation>
    </message>
    <message>
      <source>Save a copy</source>
      <translation>保存副本</translation>
    </message>
    <message>
      <source>Save a copy instead.</source>
      <translation>请改为保存副本。</translation>
    </message>
    <message>
      <source>Saved as %1.</source>
      <translation>已保存为 %1。</translation>
    </message>
    <message numerus="yes">
      <source>The copy is complete, except for %Ln link(s) or special file(s).</source>
      <translation>
        <numerusform>复制已完成，但不含 %Ln 个链接或特殊文件。</numerusform>
      </translation>
    </message>
    <message>
      <source>The folder is %1.</source>
      <translation>文件夹位于 %1。</translation>
    </message>
    <message>
      <source>This cannot be undone.</source>
      <translation>此操作无法撤销。</translation>
    </message>
    <message>
      <source>This goes to the trash.</source>
      <translation>所选内容将移到回收站。</translation>
    </message>
    <message>
      <source>This workspace is withheld from code, so the table's columns start out hidden from Claude. You can show them from their menus in the grid.</source>
      <translation>此工作文件夹未向代码开放，因此数据表的各列起初会对 Claude 隐藏。您可以在网格中通过各列的菜单显示它们。</translation>
    </message>
  </context>
  <context>
    <name>assay::FileCopier</name>
    <message>
      <source>Copying %1… %2</source>
      <translation>正在复制 %1… %2</translation>
    </message>
    <message numerus="yes">
      <source>Copying %1… %2, and %Ln more</source>
      <translation>
        <numerusform>正在复制 %1… %2，另有 %Ln 项</numerusform>
      </translation>
    </message>
  </context>
  <context>
    <name>assay::FileGroupBanner</name>
    <message>
      <source>Cancel</source>
      <translation>取消</translation>
    </message>
    <message>
      <source>One table</source>
      <translation>一个数据表</translation>
    </message>
    <message>
      <source>Separate tables</source>
      <translation>各自独立的数据表</translation>
    </message>
    <message>
      <source>The %1 files in this folder have different columns: %2. How should they be added?</source>
      <translation>此文件夹中的 %1 个文件的列不同：%2。要如何添加？</translation>
    </message>
    <message>
      <source>These %1 files look alike: %2. How should they be added?</source>
      <translation>这 %1 个文件看起来相似：%2。要如何添加？</translation>
    </message>
  </context>
  <context>
    <name>assay::FilePreview</name>
    <message>
      <source>No preview</source>
      <translation>无预览</translation>
    </message>
    <message>
      <source>Picture</source>
      <translation>图片</translation>
    </message>
    <message>
      <source>Reading…</source>
      <translation>正在读取…</translation>
    </message>
    <message>
      <source>Start of the file</source>
      <translation>文件开头</translation>
    </message>
    <message>
      <source>The first rows are shown.</source>
      <translation>仅显示开头的若干行。</translation>
    </message>
  </context>
  <context>
    <name>assay::FileTree</name>
    <message>
      <source>Files</source>
      <translation>文件</translation>
    </message>
    <message>
      <source>The folder is not available.</source>
      <translation>文件夹不可用。</translation>
    </message>
  </context>
  <context>
    <name>assay::FilesTab</name>
    <message>
      <source>%1 is no longer in the workspace, or is not listed.</source>
      <translation>%1 已不在工作文件夹中，或未被列出。</translation>
    </message>
    <message>
      <source>%1 is not available, so code runs without it. Connect or mount its drive, or choose another folder.</source>
      <translation>%1 不可用，因此代码运行时不会使用它。请连接或挂载其驱动器，或选择其他文件夹。</translation>
    </message>
    <message>
      <source>%1 is slow to answer. If it is a network folder, check the connection.</source>
      <translation>%1 响应缓慢。如果它是网络文件夹，请检查连接。</translation>
    </message>
    <message>
      <source>Add a folder…</source>
      <translation>添加文件夹…</translation>
    </message>
    <message>
      <source>Add as table</source>
      <translation>添加为数据表</translation>
    </message>
    <message>
      <source>Add files…</source>
      <translation>添加文件…</translation>
    </message>
    <message>
      <source>Allow</source>
      <translation>允许</translation>
    </message>
    <message>
      <source>Code can write</source>
      <translation>代码可写入</translation>
    </message>
    <message>
      <source>Columns are hidden, and the persistent workspace may hold their values. Code cannot read it until you allow that.</source>
      <translation>有列被隐藏，而持久工作文件夹可能含有它们的值。在您允许之前，代码无法读取它。</translation>
    </message>
    <message>
      <source>Delete for good…</source>
      <translation>永久删除…</translation>
    </message>
    <message>
      <source>Delete…</source>
      <translation>删除…</translation>
    </message>
    <message>
      <source>Dismiss</source>
      <translation>关闭</translation>
    </message>
    <message>
      <source>Files</source>
      <translation>文件</translation>
    </message>
    <message>
      <source>Into %1</source>
      <translation>放入 %1</translation>
    </message>
    <message>
      <source>More for this file</source>
      <translation>此文件的更多操作</translation>
    </message>
    <message>
      <source>Not available</source>
      <translation>不可用</translation>
    </message>
    <message>
      <source>Read-only to code</source>
      <translation>对代码只读</translation>
    </message>
    <message>
      <source>Save a copy…</source>
      <translation>保存副本…</translation>
    </message>
    <message>
      <source>Show folder</source>
      <translation>显示文件夹</translation>
    </message>
    <message>
      <source>What you drag is copied first. Hold the button until that is done, or save a copy.</source>
      <translation>拖动的内容会先被复制。请按住鼠标按键直到完成，或保存副本。</translation>
    </message>
    <message>
      <source>Withheld from code</source>
      <translation>未向代码开放</translation>
    </message>
  </context>
  <context>
    <name>assay::FilterEditor</name>
    <message>
      <source>Apply</source>
      <translation>应用</translation>
    </message>
    <message>
      <source>Case and spaces count.</source>
      <translation>区分大小写和空格。</translation>
    </message>
    <message>
      <source>Case is ignored.</source>
      <translation>不区分大小写。</translation>
    </message>
    <message>
      <source>Column</source>
      <translation>列</translation>
    </message>
    <message>
      <source>Condition</source>
      <translation>条件</translation>
    </message>
    <message>
      <source>End value</source>
      <translation>结束值</translation>
    </message>
    <message>
      <source>Enter a date, such as %1.</source>
      <translation>请输入日期，例如 %1。</translation>
    </message>
    <message>
      <source>Enter a day or a moment, such as %1.</source>
      <translation>请输入日期或日期时间，例如 %1。</translation>
    </message>
    <message>
      <source>Enter a number, such as %1.</source>
      <translation>请输入数字，例如 %1。</translation>
    </message>
    <message>
      <source>Enter a time, such as %1.</source>
      <translation>请输入时间，例如 %1。</translation>
    </message>
    <message>
      <source>Filter rows</source>
      <translation>筛选行</translation>
    </message>
    <message>
      <source>Value</source>
      <translation>值</translation>
    </message>
    <message>
      <source>contains</source>
      <translation>包含</translation>
    </message>
    <message>
      <source>does not contain</source>
      <translation>不包含</translation>
    </message>
    <message>
      <source>ends with</source>
      <translation>结尾是</translation>
    </message>
    <message>
      <source>is</source>
      <translation>等于</translation>
    </message>
    <message>
      <source>is after</source>
      <translation>晚于</translation>
    </message>
    <message>
      <source>is at least</source>
      <translation>大于或等于</translation>
    </message>
    <message>
      <source>is at most</source>
      <translation>小于或等于</translation>
    </message>
    <message>
      <source>is before</source>
      <translation>早于</translation>
    </message>
    <message>
      <source>is between</source>
      <translation>介于</translation>
    </message>
    <message>
      <source>is between, without the end</source>
      <translation>介于（不含结束值）</translation>
    </message>
    <message>
      <source>is false</source>
      <translation>为假</translation>
    </message>
    <message>
      <source>is less than</source>
      <translation>小于</translation>
    </message>
    <message>
      <source>is missing</source>
      <translation>缺失</translation>
    </message>
    <message>
      <source>is more than</source>
      <translation>大于</translation>
    </message>
    <message>
      <source>is not</source>
      <translation>不等于</translation>
    </message>
    <message>
      <source>is not after</source>
      <translation>不晚于</translation>
    </message>
    <message>
      <source>is not before</source>
      <translation>不早于</translation>
    </message>
    <message>
      <source>is not missing</source>
      <translation>未缺失</translation>
    </message>
    <message>
      <source>is true</source>
      <translation>为真</translation>
    </message>
    <message>
      <source>occurs more than once</source>
      <translation>出现多次</translation>
    </message>
    <message>
      <source>starts with</source>
      <translation>开头是</translation>
    </message>
  </context>
  <context>
    <name>assay::GridFooter</name>
    <message>
      <source>%1 of %2</source>
      <translation>%1 / %2</translation>
    </message>
    <message numerus="yes">
      <source>%n to check</source>
      <translation>
        <numerusform>%n 项待检查</numerusform>
      </translation>
    </message>
    <message>
      <source>Count %1</source>
      <translation>计数 %1</translation>
    </message>
    <message>
      <source>Count %1 · Sum %2 · Mean %3</source>
      <translation>计数 %1 · 总和 %2 · 平均值 %3</translation>
    </message>
    <message>
      <source>Filtering…</source>
      <translation>正在筛选…</translation>
    </message>
    <message>
      <source>Sorting…</source>
      <translation>正在排序…</translation>
    </message>
    <message>
      <source>The others are marked in their columns’ headers.</source>
      <translation>其余各项已在相应列的表头中标出。</translation>
    </message>
  </context>
  <context>
    <name>assay::GridView</name>
    <message>
      <source>Select all</source>
      <translation>全选</translation>
    </message>
    <message>
      <source>missing</source>
      <translation>缺失</translation>
    </message>
  </context>
  <context>
    <name>assay::HttpCall</name>
    <message>
      <source>It is not a stream of events.</source>
      <translation>它不是事件流。</translation>
    </message>
    <message>
      <source>The server was silent for %1.</source>
      <translation>服务器已有 %1没有响应。</translation>
    </message>
  </context>
  <context>
    <name>assay::ImportBanners</name>
    <message>
      <source>Cancel</source>
      <translation>取消</translation>
    </message>
    <message>
      <source>Dismiss</source>
      <translation>关闭</translation>
    </message>
    <message>
      <source>Import options…</source>
      <translation>导入选项…</translation>
    </message>
    <message>
      <source>Lines set aside</source>
      <translation>已排除的行</translation>
    </message>
    <message>
      <source>Refresh</source>
      <translation>刷新</translation>
    </message>
    <message>
      <source>Show all %1</source>
      <translation>显示全部 %1 条</translation>
    </message>
    <message>
      <source>Show less</source>
      <translation>收起</translation>
    </message>
    <message>
      <source>Some of the original files have moved or are gone. This is the stored copy.</source>
      <translation>部分原文件已移动或不存在。这是已保存的副本。</translation>
    </message>
    <message>
      <source>The comma marks decimals</source>
      <translation>以逗号为小数点</translation>
    </message>
    <message>
      <source>The day comes first</source>
      <translation>日在前</translation>
    </message>
    <message>
      <source>The file has changed since it was read.</source>
      <translation>文件在读取后已更改。</translation>
    </message>
    <message>
      <source>The files have changed since they were read.</source>
      <translation>这些文件在读取后已更改。</translation>
    </message>
    <message>
      <source>The month comes first</source>
      <translation>月在前</translation>
    </message>
    <message>
      <source>The original file has moved or is gone. This is the stored copy.</source>
      <translation>原文件已被移动或删除。这是已保存的副本。</translation>
    </message>
    <message>
      <source>The point marks decimals</source>
      <translation>以点为小数点</translation>
    </message>
    <message>
      <source>Try again</source>
      <translation>重试</translation>
    </message>
  </context>
  <context>
    <name>assay::ImportOptionsDialog</name>
    <message>
      <source>%1 · This is the start of the file. Later rows may still change a type.</source>
      <translation>%1 · 这是文件的开头部分。后面的行仍可能改变类型。</translation>
    </message>
    <message numerus="yes">
      <source>%Ln column(s)</source>
      <translation>
        <numerusform>%Ln 列</numerusform>
      </translation>
    </message>
    <message>
      <source>Cancel</source>
      <translation>取消</translation>
    </message>
    <message>
      <source>Import</source>
      <translation>导入</translation>
    </message>
    <message>
      <source>Import options for %1</source>
      <translation>%1 的导入选项</translation>
    </message>
    <message>
      <source>Reset to guesses</source>
      <translation>重置为自动判断</translation>
    </message>
  </context>
  <context>
    <name>assay::ImportProgressView</name>
    <message>
      <source>%1 could not be read</source>
      <translation>无法读取 %1</translation>
    </message>
    <message>
      <source>Cancel</source>
      <translation>取消</translation>
    </message>
    <message>
      <source>Dismiss</source>
      <translation>关闭</translation>
    </message>
    <message>
      <source>Import options…</source>
      <translation>导入选项…</translation>
    </message>
    <message>
      <source>Progress of the import</source>
      <translation>导入进度</translation>
    </message>
    <message>
      <source>Reading %1…</source>
      <translation>正在读取 %1…</translation>
    </message>
  </context>
  <context>
    <name>assay::ImportQueue</name>
    <message>
      <source>Reading… %1%</source>
      <translation>正在读取… %1%</translation>
    </message>
    <message>
      <source>Reading… %1%, %2 left</source>
      <translation>正在读取… %1%，剩余 %2</translation>
    </message>
  </context>
  <context>
    <name>assay::InstallCall</name>
    <message>
      <source>Claude's requests for packages are turned off in Settings.</source>
      <translation>设置中已关闭 Claude 的软件包请求。</translation>
    </message>
    <message>
      <source>Nobody can approve an install on the command line.</source>
      <translation>命令行中无人可以批准安装。</translation>
    </message>
    <message>
      <source>To allow it, add: %1</source>
      <translation>若要允许，请添加：%1</translation>
    </message>
  </context>
  <context>
    <name>assay::InstallForm</name>
    <message>
      <source>A name, or name==version</source>
      <translation>名称，或 名称==版本</translation>
    </message>
    <message>
      <source>Already installed.</source>
      <translation>已安装。</translation>
    </message>
    <message>
      <source>Installed: %1.</source>
      <translation>已安装：%1。</translation>
    </message>
    <message>
      <source>Packages to install</source>
      <translation>要安装的软件包</translation>
    </message>
  </context>
  <context>
    <name>assay::InstallOffer</name>
    <message>
      <source>Install and run again</source>
      <translation>安装并重新运行</translation>
    </message>
    <message>
      <source>This step needs a package that is not installed. The name is a guess from the import, so check it first.</source>
      <translation>此步骤需要尚未安装的软件包。名称是根据 import 推测的，请先核对。</translation>
    </message>
  </context>
  <context>
    <name>assay::InstallRow</name>
    <message>
      <source>Check the spelling: anyone can publish a package. Its dependencies come with it, and run only in the sandbox.</source>
      <translation>请核对拼写：任何人都能发布软件包。其依赖项会一并安装，且只在沙盒中运行。</translation>
    </message>
    <message>
      <source>Claude asked to install packages</source>
      <translation>Claude 曾请求安装软件包</translation>
    </message>
    <message>
      <source>Claude asks to install packages</source>
      <translation>Claude 请求安装软件包</translation>
    </message>
    <message>
      <source>Claude’s reason: %1</source>
      <translation>Claude 的理由：%1</translation>
    </message>
    <message>
      <source>Declined</source>
      <translation>已婉拒</translation>
    </message>
    <message>
      <source>Install</source>
      <translation>安装</translation>
    </message>
    <message>
      <source>Installed</source>
      <translation>已安装</translation>
    </message>
    <message>
      <source>Not installed</source>
      <translation>未安装</translation>
    </message>
  </context>
  <context>
    <name>assay::InteractiveChart</name>
    <message>
      <source>CSV file (*.csv)</source>
      <translation>CSV 文件 (*.csv)</translation>
    </message>
    <message>
      <source>Copy data</source>
      <translation>复制数据</translation>
    </message>
    <message>
      <source>Copy or save chart</source>
      <translation>复制或保存图表</translation>
    </message>
    <message>
      <source>Copy picture</source>
      <translation>复制图片</translation>
    </message>
    <message>
      <source>Edit titles</source>
      <translation>编辑标题</translation>
    </message>
    <message>
      <source>Nothing was saved. End the file's name in .png, .svg or .csv.</source>
      <translation>未保存任何内容。文件名须以 .png、.svg 或 .csv 结尾。</translation>
    </message>
    <message>
      <source>PNG image (*.png)</source>
      <translation>PNG 图片 (*.png)</translation>
    </message>
    <message>
      <source>Reset zoom</source>
      <translation>重置缩放</translation>
    </message>
    <message>
      <source>SVG image (*.svg)</source>
      <translation>SVG 图片 (*.svg)</translation>
    </message>
    <message>
      <source>Save as PNG…</source>
      <translation>另存为 PNG…</translation>
    </message>
    <message>
      <source>Save as SVG…</source>
      <translation>另存为 SVG…</translation>
    </message>
    <message>
      <source>Save chart</source>
      <translation>保存图表</translation>
    </message>
    <message>
      <source>Save data as CSV…</source>
      <translation>将数据另存为 CSV…</translation>
    </message>
    <message>
      <source>There are no rows to draw.</source>
      <translation>没有可绘制的行。</translation>
    </message>
    <message>
      <source>Zoom in</source>
      <translation>放大</translation>
    </message>
    <message>
      <source>Zoom in, or drag across the chart</source>
      <translation>放大，或在图表上拖动</translation>
    </message>
    <message>
      <source>chart</source>
      <translation>图表</translation>
    </message>
  </context>
  <context>
    <name>assay::IsolationTrial</name>
    <message>
      <source>A systemd scope backs up the limits.</source>
      <translation>systemd 作用域为各项上限提供后备。</translation>
    </message>
    <message>
      <source>Assay could not reach its own local port: %1</source>
      <translation>Assay 无法访问自己的本地端口：%1</translation>
    </message>
    <message>
      <source>Assay reached its own local port, but code could not, even through the proxy.</source>
      <translation>Assay 连上了自己的本地端口，而代码即使通过代理也连不上。</translation>
    </message>
    <message>
      <source>Assay reached its own local port, but code could not.</source>
      <translation>Assay 能访问自己的本地端口，但代码不能。</translation>
    </message>
    <message>
      <source>Code reached a port outside the sandbox.</source>
      <translation>代码访问了沙盒外的端口。</translation>
    </message>
    <message>
      <source>Code read a file outside the sandbox.</source>
      <translation>代码读取了沙盒外的文件。</translation>
    </message>
    <message>
      <source>Code read a shared file, but not one outside the sandbox.</source>
      <translation>代码能读取共享文件，但无法读取沙盒外的文件。</translation>
    </message>
    <message>
      <source>Code read an extra folder, but could not write to it.</source>
      <translation>代码读取了额外文件夹，但无法写入。</translation>
    </message>
    <message>
      <source>Code saw its own variables, but not one of Assay's.</source>
      <translation>代码能看到自己的变量，但看不到 Assay 的变量。</translation>
    </message>
    <message>
      <source>Code saw one of Assay's environment variables.</source>
      <translation>代码看到了 Assay 的一个环境变量。</translation>
    </message>
    <message>
      <source>Code wrote outside its workspace.</source>
      <translation>代码写入了工作文件夹之外的位置。</translation>
    </message>
    <message>
      <source>Code wrote to an extra folder.</source>
      <translation>代码写入了额外文件夹。</translation>
    </message>
    <message>
      <source>Code wrote to its workspace, but not to the tables or outside.</source>
      <translation>代码能写入自己的工作文件夹，但无法写入数据表或外部位置。</translation>
    </message>
    <message>
      <source>No local port could be opened: %1</source>
      <translation>无法打开本地端口：%1</translation>
    </message>
    <message>
      <source>The attempt failed even where it is allowed.</source>
      <translation>即使在允许的位置，尝试也失败了。</translation>
    </message>
  </context>
  <context>
    <name>assay::Kernel</name>
    <message>
      <source>Python was restarted, so all variables are gone.</source>
      <translation>Python 已重启，所有变量均已丢失。</translation>
    </message>
    <message>
      <source>The code is longer than the limit of 16 MB.</source>
      <translation>代码超过了 16 MB 的上限。</translation>
    </message>
    <message>
      <source>This step did not finish. The next one first rebuilds the variables of earlier steps.</source>
      <translation>此步骤未完成。下一个步骤会先重建之前步骤的变量。</translation>
    </message>
  </context>
  <context>
    <name>assay::KernelSession</name>
    <message>
      <source>The variables of earlier steps could not be rebuilt, because “%1” did not finish. %2</source>
      <translation>由于“%1”未能完成，无法重建之前步骤的变量。%2</translation>
    </message>
  </context>
  <context>
    <name>assay::KeyPanel</name>
    <message>
      <source>Checking…</source>
      <translation>正在检查…</translation>
    </message>
    <message>
      <source>Choose a passphrase</source>
      <translation>设置密码短语</translation>
    </message>
    <message>
      <source>Claude API key</source>
      <translation>Claude API 密钥</translation>
    </message>
    <message>
      <source>Connected. The key works.</source>
      <translation>已连接。密钥可用。</translation>
    </message>
    <message>
      <source>Forget key</source>
      <translation>移除密钥</translation>
    </message>
    <message>
      <source>Keep in a protected file</source>
      <translation>保存到受保护的文件</translation>
    </message>
    <message>
      <source>Keep in the system keychain</source>
      <translation>保存到系统钥匙串</translation>
    </message>
    <message>
      <source>Keep until Assay closes</source>
      <translation>保留到 Assay 关闭</translation>
    </message>
    <message>
      <source>No system keychain was found.</source>
      <translation>未找到系统钥匙串。</translation>
    </message>
    <message>
      <source>Passphrase</source>
      <translation>密码短语</translation>
    </message>
    <message>
      <source>Paste another key to replace it</source>
      <translation>粘贴其他密钥以替换</translation>
    </message>
    <message>
      <source>Paste your Claude API key</source>
      <translation>粘贴您的 Claude API 密钥</translation>
    </message>
    <message>
      <source>Save and test</source>
      <translation>保存并测试</translation>
    </message>
    <message>
      <source>Test connection</source>
      <translation>测试连接</translation>
    </message>
    <message>
      <source>The key comes from ANTHROPIC_API_KEY or ANTHROPIC_AUTH_TOKEN, which overrides a saved one.</source>
      <translation>密钥来自 ANTHROPIC_API_KEY 或 ANTHROPIC_AUTH_TOKEN，优先于已保存的密钥。</translation>
    </message>
    <message>
      <source>The key was removed.</source>
      <translation>密钥已移除。</translation>
    </message>
    <message>
      <source>The server answered, but lists no models.</source>
      <translation>服务器已响应，但未列出任何模型。</translation>
    </message>
    <message>
      <source>This key needs a workspace id. Enter it above and test again.</source>
      <translation>此密钥需要工作区 ID。请在上方输入后再次测试。</translation>
    </message>
    <message>
      <source>Unlock</source>
      <translation>解锁</translation>
    </message>
    <message>
      <source>Where to keep the key</source>
      <translation>密钥保存位置</translation>
    </message>
    <message>
      <source>Workspace id</source>
      <translation>工作区 ID</translation>
    </message>
    <message>
      <source>Workspace id, if your key needs one</source>
      <translation>工作区 ID（如果您的密钥需要）</translation>
    </message>
    <message>
      <source>Your key is in a passphrase-protected file.</source>
      <translation>您的密钥保存在受密码短语保护的文件中。</translation>
    </message>
    <message>
      <source>Your key is in a protected file. Enter its passphrase.</source>
      <translation>您的密钥位于受保护的文件中。请输入其密码短语。</translation>
    </message>
    <message>
      <source>Your key is in the system keychain.</source>
      <translation>您的密钥保存在系统钥匙串中。</translation>
    </message>
    <message>
      <source>Your key is kept until Assay closes.</source>
      <translation>您的密钥将保留到 Assay 关闭为止。</translation>
    </message>
  </context>
  <context>
    <name>assay::KeyStore</name>
    <message>
      <source>%1 could not be removed: %2.</source>
      <translation>无法移除 %1：%2。</translation>
    </message>
    <message>
      <source>The earlier key may still be stored in it.</source>
      <translation>之前的密钥可能仍保存在其中。</translation>
    </message>
    <message>
      <source>The key was changed in the meantime.</source>
      <translation>密钥在此期间已被更改。</translation>
    </message>
    <message numerus="yes">
      <source>The passphrase needs at least %n character(s).</source>
      <translation>
        <numerusform>密码短语至少需要 %n 个字符。</numerusform>
      </translation>
    </message>
  </context>
  <context>
    <name>assay::Keychain</name>
    <message>
      <source>Keep the key in a protected file or in memory.</source>
      <translation>请将密钥保存在受保护的文件或内存中。</translation>
    </message>
    <message>
      <source>The keychain could not be used: %1</source>
      <translation>无法使用钥匙串：%1</translation>
    </message>
    <message>
      <source>The keychain did not answer.</source>
      <translation>钥匙串没有响应。</translation>
    </message>
    <message>
      <source>The keychain is turned off.</source>
      <translation>钥匙串已关闭。</translation>
    </message>
  </context>
  <context>
    <name>assay::LimitTrial</name>
    <message numerus="yes">
      <source>%n process(es)</source>
      <translation>
        <numerusform>%n 个进程</numerusform>
      </translation>
    </message>
    <message>
      <source>Code started a thread, but could not start a process.</source>
      <translation>代码启动了线程，但无法启动进程。</translation>
    </message>
    <message>
      <source>Code that went past %1 was stopped.</source>
      <translation>超出 %1 的代码已被停止。</translation>
    </message>
    <message>
      <source>Code went past a limit of %1 and was not stopped.</source>
      <translation>代码超出了 %1 的上限却未被停止。</translation>
    </message>
    <message>
      <source>The attempt failed even where it is allowed.</source>
      <translation>即使在允许的位置，尝试也失败了。</translation>
    </message>
    <message>
      <source>The limit was lowered from %1 for this test.</source>
      <translation>本次测试将上限从 %1 调低。</translation>
    </message>
  </context>
  <context>
    <name>assay::MainWindow</name>
    <message>
      <source>&amp;About Assay</source>
      <translation>关于 Assay(&amp;A)</translation>
    </message>
    <message>
      <source>&amp;Audit log…</source>
      <translation>审计日志(&amp;A)…</translation>
    </message>
    <message>
      <source>&amp;Close window</source>
      <translation>关闭窗口(&amp;C)</translation>
    </message>
    <message>
      <source>&amp;Conversation</source>
      <translation>对话(&amp;C)</translation>
    </message>
    <message>
      <source>&amp;Copy</source>
      <translation>复制(&amp;C)</translation>
    </message>
    <message>
      <source>&amp;Data</source>
      <translation>数据(&amp;D)</translation>
    </message>
    <message>
      <source>&amp;Edit</source>
      <translation>编辑(&amp;E)</translation>
    </message>
    <message>
      <source>&amp;File</source>
      <translation>文件(&amp;F)</translation>
    </message>
    <message>
      <source>&amp;Full screen</source>
      <translation>全屏(&amp;F)</translation>
    </message>
    <message>
      <source>&amp;Go to the message box</source>
      <translation>转到输入框(&amp;G)</translation>
    </message>
    <message>
      <source>&amp;Help</source>
      <translation>帮助(&amp;H)</translation>
    </message>
    <message>
      <source>&amp;Import options…</source>
      <translation>导入选项(&amp;I)…</translation>
    </message>
    <message>
      <source>&amp;Keyboard shortcuts</source>
      <translation>键盘快捷键(&amp;K)</translation>
    </message>
    <message>
      <source>&amp;Light theme</source>
      <translation>浅色主题(&amp;L)</translation>
    </message>
    <message>
      <source>&amp;New conversation</source>
      <translation>新对话(&amp;N)</translation>
    </message>
    <message>
      <source>&amp;Normal text size</source>
      <translation>标准文字大小(&amp;N)</translation>
    </message>
    <message>
      <source>&amp;Open…</source>
      <translation>打开(&amp;O)…</translation>
    </message>
    <message>
      <source>&amp;Paste</source>
      <translation>粘贴(&amp;P)</translation>
    </message>
    <message>
      <source>&amp;Project</source>
      <translation>项目(&amp;P)</translation>
    </message>
    <message>
      <source>&amp;Quit</source>
      <translation>退出(&amp;Q)</translation>
    </message>
    <message>
      <source>&amp;Redo</source>
      <translation>重做(&amp;R)</translation>
    </message>
    <message>
      <source>&amp;Rename…</source>
      <translation>重命名(&amp;R)…</translation>
    </message>
    <message>
      <source>&amp;Search conversations</source>
      <translation>搜索对话(&amp;S)</translation>
    </message>
    <message>
      <source>&amp;Settings…</source>
      <translation>设置(&amp;S)…</translation>
    </message>
    <message>
      <source>&amp;Sidebar</source>
      <translation>侧边栏(&amp;S)</translation>
    </message>
    <message>
      <source>&amp;Stop</source>
      <translation>停止(&amp;S)</translation>
    </message>
    <message>
      <source>&amp;Table</source>
      <translation>数据表(&amp;T)</translation>
    </message>
    <message>
      <source>&amp;Undo</source>
      <translation>撤销(&amp;U)</translation>
    </message>
    <message>
      <source>&amp;View</source>
      <translation>视图(&amp;V)</translation>
    </message>
    <message>
      <source>&amp;What was sent…</source>
      <translation>已发送的内容(&amp;W)…</translation>
    </message>
    <message>
      <source>Add sa&amp;mple data</source>
      <translation>添加示例数据(&amp;M)</translation>
    </message>
    <message>
      <source>Assay has finished</source>
      <translation>Assay 已完成</translation>
    </message>
    <message>
      <source>Background commands end.</source>
      <translation>后台命令将会结束。</translation>
    </message>
    <message>
      <source>Claude needs your approval</source>
      <translation>Claude 需要您的批准</translation>
    </message>
    <message>
      <source>Copy &amp;diagnostics</source>
      <translation>复制诊断信息(&amp;D)</translation>
    </message>
    <message>
      <source>Cu&amp;t</source>
      <translation>剪切(&amp;T)</translation>
    </message>
    <message>
      <source>Dar&amp;k theme</source>
      <translation>深色主题(&amp;K)</translation>
    </message>
    <message>
      <source>Data fills the &amp;window</source>
      <translation>数据填满窗口(&amp;W)</translation>
    </message>
    <message>
      <source>Diagnostics were copied. They hold no data, file names or key.</source>
      <translation>诊断信息已复制，其中不含数据、文件名或密钥。</translation>
    </message>
    <message>
      <source>Drop to add as a table</source>
      <translation>松开即可添加为数据表</translation>
    </message>
    <message>
      <source>F&amp;iles</source>
      <translation>文件(&amp;I)</translation>
    </message>
    <message>
      <source>Files</source>
      <translation>文件</translation>
    </message>
    <message>
      <source>Finish or cancel your edit before you change the text size.</source>
      <translation>请先完成或取消编辑，再更改文字大小。</translation>
    </message>
    <message>
      <source>La&amp;rger text</source>
      <translation>放大文字(&amp;R)</translation>
    </message>
    <message>
      <source>Move to &amp;trash…</source>
      <translation>移到回收站(&amp;T)…</translation>
    </message>
    <message>
      <source>Open &amp;folder as one table…</source>
      <translation>将文件夹作为一个数据表打开(&amp;F)…</translation>
    </message>
    <message>
      <source>Paste as ta&amp;ble</source>
      <translation>粘贴为数据表(&amp;B)</translation>
    </message>
    <message>
      <source>Quit</source>
      <translation>退出</translation>
    </message>
    <message>
      <source>Quit Assay?</source>
      <translation>退出 Assay？</translation>
    </message>
    <message>
      <source>Re&amp;fresh stale steps</source>
      <translation>刷新已过时的步骤(&amp;F)</translation>
    </message>
    <message>
      <source>S&amp;maller text</source>
      <translation>缩小文字(&amp;M)</translation>
    </message>
    <message>
      <source>S&amp;ystem theme</source>
      <translation>跟随系统主题(&amp;Y)</translation>
    </message>
    <message>
      <source>Se&amp;curity</source>
      <translation>安全(&amp;C)</translation>
    </message>
    <message>
      <source>Security</source>
      <translation>安全</translation>
    </message>
    <message>
      <source>Select &amp;all</source>
      <translation>全选(&amp;A)</translation>
    </message>
    <message>
      <source>Show &amp;log folder</source>
      <translation>显示日志文件夹(&amp;L)</translation>
    </message>
    <message>
      <source>Variables</source>
      <translation>变量</translation>
    </message>
  </context>
  <context>
    <name>assay::MarkdownView</name>
    <message>
      <source>Copy</source>
      <translation>复制</translation>
    </message>
    <message>
      <source>Copy as Markdown</source>
      <translation>复制为 Markdown</translation>
    </message>
    <message>
      <source>Open</source>
      <translation>打开</translation>
    </message>
    <message>
      <source>Open %1</source>
      <translation>打开 %1</translation>
    </message>
    <message>
      <source>Open this address in your browser?</source>
      <translation>要在浏览器中打开此地址吗？</translation>
    </message>
    <message>
      <source>Select all</source>
      <translation>全选</translation>
    </message>
  </context>
  <context>
    <name>assay::ModelCatalog</name>
    <message>
      <source>It is not a list of models.</source>
      <translation>它不是模型列表。</translation>
    </message>
  </context>
  <context>
    <name>assay::NameCompleter</name>
    <message>
      <source>Table and column names</source>
      <translation>表名和列名</translation>
    </message>
  </context>
  <context>
    <name>assay::NotesDialog</name>
    <message>
      <source>Cancel</source>
      <translation>取消</translation>
    </message>
    <message>
      <source>Claude reads these in every conversation of this project. Write down definitions, rules and quirks of the data. To describe one column, right-click its header in the data pane.</source>
      <translation>Claude 会在此项目的每个对话中读取这些备注。请写下定义、规则和数据的特殊之处。要描述某一列，请在数据窗格中右键点击其列标题。</translation>
    </message>
    <message>
      <source>For example: Our financial year starts in April. Revenue excludes returns.</source>
      <translation>例如：我们的财年从 4 月开始。收入不含退货。</translation>
    </message>
    <message>
      <source>Project notes</source>
      <translation>项目备注</translation>
    </message>
    <message>
      <source>Save</source>
      <translation>保存</translation>
    </message>
  </context>
  <context>
    <name>assay::OngoingWork</name>
    <message numerus="yes">
      <source>%n in the background</source>
      <translation>
        <numerusform>%n 个在后台运行</numerusform>
      </translation>
    </message>
    <message>
      <source>Show the plan: %1</source>
      <translation>显示计划：%1</translation>
    </message>
  </context>
  <context>
    <name>assay::OpenProject</name>
    <message>
      <source>Stop it before you delete it.</source>
      <translation>请先停止，再删除。</translation>
    </message>
    <message>
      <source>The project in %1 has no conversation yet.</source>
      <translation>%1 中的项目还没有对话。</translation>
    </message>
    <message>
      <source>This conversation is busy.</source>
      <translation>此对话正忙。</translation>
    </message>
  </context>
  <context>
    <name>assay::OptionField</name>
    <message>
      <source>Auto</source>
      <translation>自动</translation>
    </message>
    <message>
      <source>Auto (%1)</source>
      <translation>自动（%1）</translation>
    </message>
  </context>
  <context>
    <name>assay::OptionsForm</name>
    <message>
      <source>Another character</source>
      <translation>其他字符</translation>
    </message>
    <message>
      <source>Column</source>
      <translation>列</translation>
    </message>
    <message>
      <source>Dates</source>
      <translation>日期</translation>
    </message>
    <message>
      <source>Encoding</source>
      <translation>编码</translation>
    </message>
    <message>
      <source>File</source>
      <translation>文件</translation>
    </message>
    <message>
      <source>Footer rows</source>
      <translation>表尾行数</translation>
    </message>
    <message>
      <source>Header rows</source>
      <translation>表头行数</translation>
    </message>
    <message>
      <source>Inner quotes</source>
      <translation>内部引号</translation>
    </message>
    <message>
      <source>Its type</source>
      <translation>列的类型</translation>
    </message>
    <message>
      <source>Keep other columns as text</source>
      <translation>将其他列保留为文本</translation>
    </message>
    <message>
      <source>Lines to skip</source>
      <translation>跳过的行数</translation>
    </message>
    <message>
      <source>Missing values</source>
      <translation>缺失值</translation>
    </message>
    <message>
      <source>Numbers</source>
      <translation>数字</translation>
    </message>
    <message>
      <source>Quotes</source>
      <translation>引号</translation>
    </message>
    <message>
      <source>Separator</source>
      <translation>分隔符</translation>
    </message>
    <message>
      <source>Sheet or table</source>
      <translation>工作表或数据表</translation>
    </message>
    <message>
      <source>Such as %1</source>
      <translation>例如 %1</translation>
    </message>
    <message>
      <source>These markers</source>
      <translation>指定标记</translation>
    </message>
    <message>
      <source>Type the character</source>
      <translation>输入字符</translation>
    </message>
  </context>
  <context>
    <name>assay::OutsideHosts</name>
    <message>
      <source>Add token</source>
      <translation>添加令牌</translation>
    </message>
    <message>
      <source>Enter a token for %1</source>
      <translation>输入 %1 的令牌</translation>
    </message>
    <message>
      <source>Host</source>
      <translation>主机</translation>
    </message>
    <message>
      <source>Host, such as git.example.com</source>
      <translation>主机，例如 git.example.com</translation>
    </message>
    <message>
      <source>No hosts are listed.</source>
      <translation>尚未列入主机。</translation>
    </message>
    <message>
      <source>No keychain could be used, so the token is kept only until Assay closes.</source>
      <translation>无法使用钥匙串，因此令牌只保留到 Assay 关闭为止。</translation>
    </message>
    <message>
      <source>No token</source>
      <translation>无令牌</translation>
    </message>
    <message>
      <source>Remove</source>
      <translation>移除</translation>
    </message>
    <message>
      <source>Remove %1</source>
      <translation>移除 %1</translation>
    </message>
    <message>
      <source>Replace token</source>
      <translation>替换令牌</translation>
    </message>
    <message>
      <source>Save</source>
      <translation>保存</translation>
    </message>
    <message>
      <source>Token in the keychain</source>
      <translation>令牌在钥匙串中</translation>
    </message>
    <message>
      <source>Token until Assay closes</source>
      <translation>令牌保留到 Assay 关闭</translation>
    </message>
    <message>
      <source>Token, if it needs one</source>
      <translation>令牌（如果需要）</translation>
    </message>
    <message>
      <source>Waiting for the keychain…</source>
      <translation>正在等待钥匙串…</translation>
    </message>
  </context>
  <context>
    <name>assay::OutsidePage</name>
    <message>
      <source>A file or a git repository of up to %1 comes through a sandbox that sees none of your data. You approve the whole address each time.</source>
      <translation>不超过 %1 的文件或 git 仓库会通过一个看不到您任何数据的沙盒获取。每次都由您批准完整地址。</translation>
    </message>
    <message>
      <source>Anthropic runs the searches, for $10 per thousand. You are not asked first, and a query can hold anything that Claude has seen.</source>
      <translation>搜索由 Anthropic 执行，每千次 10 美元。搜索不经您批准，且查询可能包含 Claude 见过的任何内容。</translation>
    </message>
    <message>
      <source>Downloads</source>
      <translation>下载</translation>
    </message>
    <message>
      <source>Let Claude ask for downloads</source>
      <translation>允许 Claude 请求下载</translation>
    </message>
    <message>
      <source>Let Claude search the web</source>
      <translation>允许 Claude 搜索网页</translation>
    </message>
    <message>
      <source>List a host that needs a token, is on a private network, or uses another port or plain http. A token goes only to its own host, and Claude never sees it.</source>
      <translation>请列入需要令牌、位于专用网络，或使用其他端口或未加密 http 的主机。令牌只会发往对应的主机，Claude 绝不会看到它。</translation>
    </message>
    <message>
      <source>Own hosts</source>
      <translation>自有主机</translation>
    </message>
    <message>
      <source>Web</source>
      <translation>网络</translation>
    </message>
    <message>
      <source>Web search</source>
      <translation>网页搜索</translation>
    </message>
  </context>
  <context>
    <name>assay::PackageLibrary</name>
    <message>
      <source>Another install is running.</source>
      <translation>另一项安装正在进行。</translation>
    </message>
    <message>
      <source>Choose another profile first.</source>
      <translation>请先选择其他配置。</translation>
    </message>
    <message>
      <source>The Restricted profile never installs packages.</source>
      <translation>受限配置从不安装软件包。</translation>
    </message>
    <message>
      <source>Wait for it, or cancel it.</source>
      <translation>请等待它完成或将其取消。</translation>
    </message>
  </context>
  <context>
    <name>assay::PackagesPage</name>
    <message>
      <source>Add a package</source>
      <translation>添加软件包</translation>
    </message>
    <message>
      <source>For another Python. Install it again.</source>
      <translation>适用于另一个 Python，请重新安装。</translation>
    </message>
    <message>
      <source>In this project</source>
      <translation>此项目中</translation>
    </message>
    <message>
      <source>Install</source>
      <translation>安装</translation>
    </message>
    <message>
      <source>It comes as a wheel from pip's package index, through a sandbox that sees none of your data.</source>
      <translation>它以 wheel 形式来自 pip 的软件包索引，经由一个看不到您任何数据的沙盒。</translation>
    </message>
    <message>
      <source>Let Claude ask to install packages</source>
      <translation>允许 Claude 请求安装软件包</translation>
    </message>
    <message>
      <source>Needed by another package</source>
      <translation>其他软件包需要</translation>
    </message>
    <message>
      <source>No packages have been added.</source>
      <translation>尚未添加软件包。</translation>
    </message>
    <message>
      <source>Packages</source>
      <translation>软件包</translation>
    </message>
    <message>
      <source>Python runtime</source>
      <translation>Python 运行环境</translation>
    </message>
    <message>
      <source>Python with pandas and the other built-in packages. A repair downloads them again.</source>
      <translation>带有 pandas 及其他内置软件包的 Python。修复时会重新下载它们。</translation>
    </message>
    <message>
      <source>Remove</source>
      <translation>移除</translation>
    </message>
    <message>
      <source>Remove %1</source>
      <translation>移除 %1</translation>
    </message>
    <message>
      <source>Removed %1. Code that has imported it keeps it until Python restarts.</source>
      <translation>已移除 %1。已导入它的代码在 Python 重启前仍可使用。</translation>
    </message>
    <message>
      <source>Requests</source>
      <translation>请求</translation>
    </message>
    <message>
      <source>You approve the exact names each time.</source>
      <translation>每次都由您批准确切的名称。</translation>
    </message>
  </context>
  <context>
    <name>assay::PagedTableModel</name>
    <message>
      <source>Hidden from Claude</source>
      <translation>已对 Claude 隐藏</translation>
    </message>
    <message>
      <source>missing</source>
      <translation>缺失</translation>
    </message>
  </context>
  <context>
    <name>assay::PinButton</name>
    <message>
      <source>Pin</source>
      <translation>固定</translation>
    </message>
    <message>
      <source>Pin to the report</source>
      <translation>固定到报告</translation>
    </message>
    <message>
      <source>Pinned</source>
      <translation>已固定</translation>
    </message>
    <message>
      <source>Remove from the report</source>
      <translation>从报告中移除</translation>
    </message>
    <message>
      <source>Remove it there.</source>
      <translation>请在那里移除。</translation>
    </message>
    <message>
      <source>You have edited this in the report.</source>
      <translation>您已在报告中编辑过它。</translation>
    </message>
  </context>
  <context>
    <name>assay::PlanView</name>
    <message>
      <source>%1 of %2 done</source>
      <translation>已完成 %1 项，共 %2 项</translation>
    </message>
    <message>
      <source>Finished</source>
      <translation>已完成</translation>
    </message>
    <message>
      <source>In progress</source>
      <translation>进行中</translation>
    </message>
    <message>
      <source>Plan</source>
      <translation>计划</translation>
    </message>
    <message>
      <source>Skipped</source>
      <translation>已跳过</translation>
    </message>
    <message>
      <source>To do</source>
      <translation>待办</translation>
    </message>
  </context>
  <context>
    <name>assay::Popover</name>
    <message>
      <source>Cancel</source>
      <translation>取消</translation>
    </message>
  </context>
  <context>
    <name>assay::PreviewPages</name>
    <message>
      <source>In the file</source>
      <translation>文件原文</translation>
    </message>
    <message>
      <source>No line was set aside.</source>
      <translation>没有排除任何行。</translation>
    </message>
    <message>
      <source>No rows to show</source>
      <translation>没有可显示的行</translation>
    </message>
    <message>
      <source>Notices</source>
      <translation>提示</translation>
    </message>
    <message>
      <source>Preview</source>
      <translation>预览</translation>
    </message>
    <message>
      <source>Reading the first rows…</source>
      <translation>正在读取前几行…</translation>
    </message>
    <message>
      <source>Set aside</source>
      <translation>已排除</translation>
    </message>
    <message>
      <source>The file cannot be read with these options.</source>
      <translation>无法使用这些选项读取文件。</translation>
    </message>
    <message>
      <source>There is nothing to point out.</source>
      <translation>没有需要提示的内容。</translation>
    </message>
    <message>
      <source>Views</source>
      <translation>视图</translation>
    </message>
  </context>
  <context>
    <name>assay::Privacy</name>
    <message>
      <source>Privacy settings cannot change while a conversation is at work.</source>
      <translation>有对话正在处理时，无法更改隐私设置。</translation>
    </message>
    <message>
      <source>The table “%1” has no column “%2”.</source>
      <translation>数据表“%1”中没有“%2”列。</translation>
    </message>
    <message>
      <source>There is no table named “%1”.</source>
      <translation>没有名为“%1”的数据表。</translation>
    </message>
    <message>
      <source>Wait for it or stop it, then try again.</source>
      <translation>请等待其完成或将其停止，然后重试。</translation>
    </message>
  </context>
  <context>
    <name>assay::PrivacyNotices</name>
    <message numerus="yes">
      <source>%n column(s) may be private: %1.</source>
      <translation>
        <numerusform>%n 列可能含有隐私：%1。</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n hidden</source>
      <translation>
        <numerusform>已隐藏 %n 列</numerusform>
      </translation>
    </message>
    <message>
      <source>Columns are hidden, so code cannot read some of the Custom profile's folders.</source>
      <translation>因有列被隐藏，代码无法读取自定义配置的部分文件夹。</translation>
    </message>
    <message>
      <source>Got it</source>
      <translation>知道了</translation>
    </message>
    <message>
      <source>Hide from Claude</source>
      <translation>对 Claude 隐藏</translation>
    </message>
    <message>
      <source>Keep visible</source>
      <translation>保持可见</translation>
    </message>
    <message>
      <source>Privacy: %1</source>
      <translation>隐私：%1</translation>
    </message>
    <message>
      <source>Review…</source>
      <translation>查看…</translation>
    </message>
    <message>
      <source>Schema only</source>
      <translation>仅结构</translation>
    </message>
    <message>
      <source>Send less…</source>
      <translation>少发送一些…</translation>
    </message>
    <message>
      <source>Show the privacy settings</source>
      <translation>显示隐私设置</translation>
    </message>
  </context>
  <context>
    <name>assay::PrivacySection</name>
    <message>
      <source>%1: mounted</source>
      <translation>%1：已挂载</translation>
    </message>
    <message>
      <source>%1: not mounted</source>
      <translation>%1：未挂载</translation>
    </message>
    <message>
      <source>%1: not mounted, because it overlaps this project</source>
      <translation>%1：未挂载，因为它与此项目重叠</translation>
    </message>
    <message numerus="yes">
      <source>%n column(s) hidden from Claude</source>
      <translation>
        <numerusform>已对 Claude 隐藏 %n 列</numerusform>
      </translation>
    </message>
    <message>
      <source>Claude writes code without seeing rows or results. You still see them all.</source>
      <translation>Claude 在看不到数据行和结果的情况下编写代码。您仍能看到全部内容。</translation>
    </message>
    <message>
      <source>Hidden columns</source>
      <translation>隐藏的列</translation>
    </message>
    <message>
      <source>Hidden from Claude</source>
      <translation>已对 Claude 隐藏</translation>
    </message>
    <message>
      <source>Hide</source>
      <translation>隐藏</translation>
    </message>
    <message>
      <source>Hide %1 from Claude</source>
      <translation>对 Claude 隐藏 %1</translation>
    </message>
    <message>
      <source>If one of the Custom profile's folders holds an original file, code can read the hidden columns there and print them for Claude.</source>
      <translation>如果自定义配置的某个文件夹中有原始文件，代码就能从中读取隐藏的列并输出给 Claude。</translation>
    </message>
    <message>
      <source>Let code read extra folders</source>
      <translation>允许代码读取额外文件夹</translation>
    </message>
    <message>
      <source>Not hidden, and looks like %1</source>
      <translation>未隐藏，看起来是%1</translation>
    </message>
    <message>
      <source>Privacy</source>
      <translation>隐私</translation>
    </message>
    <message>
      <source>Schema-only mode</source>
      <translation>仅结构模式</translation>
    </message>
    <message>
      <source>Show</source>
      <translation>显示</translation>
    </message>
    <message>
      <source>Show %1 to Claude</source>
      <translation>向 Claude 显示 %1</translation>
    </message>
    <message>
      <source>The whole table is hidden</source>
      <translation>整个数据表已隐藏</translation>
    </message>
    <message>
      <source>They stay in the grid, but neither Claude nor any code can read them. Hide a column from its menu in the grid.</source>
      <translation>它们仍在网格中，但 Claude 和任何代码都无法读取。可在网格的列菜单中隐藏某列。</translation>
    </message>
  </context>
  <context>
    <name>assay::ProfileBadge</name>
    <message>
      <source>%1 · not running</source>
      <translation>%1 · 未运行</translation>
    </message>
    <message>
      <source>%1 · self-test failed</source>
      <translation>%1 · 自检失败</translation>
    </message>
    <message>
      <source>%1 · starting…</source>
      <translation>%1 · 正在启动…</translation>
    </message>
    <message>
      <source>%1: %2, %3 of memory</source>
      <translation>%1：%2，%3 内存</translation>
    </message>
    <message numerus="yes">
      <source>%n domain(s) allowed</source>
      <translation>
        <numerusform>已允许 %n 个域名</numerusform>
      </translation>
    </message>
    <message>
      <source>A change restarts Python and ends background commands. Earlier steps are rerun to rebuild their variables.</source>
      <translation>更改后 Python 会重启，后台命令将会结束。之前的步骤将重新运行以重建变量。</translation>
    </message>
    <message>
      <source>Inspect and test it</source>
      <translation>查看并测试</translation>
    </message>
    <message>
      <source>Limits for each step</source>
      <translation>每个步骤的上限</translation>
    </message>
    <message>
      <source>No code can run.</source>
      <translation>无法运行任何代码。</translation>
    </message>
    <message>
      <source>No sandbox</source>
      <translation>无沙盒</translation>
    </message>
    <message>
      <source>Protection</source>
      <translation>保护</translation>
    </message>
    <message>
      <source>Sandbox: %1</source>
      <translation>沙盒：%1</translation>
    </message>
    <message>
      <source>The profile can be changed once the work has finished or is stopped.</source>
      <translation>任务完成或停止后才能更改配置。</translation>
    </message>
    <message>
      <source>The self-test failed, so do not rely on this sandbox.</source>
      <translation>自检失败，请勿依赖此沙盒。</translation>
    </message>
    <message>
      <source>What is enforced now</source>
      <translation>当前生效的保护</translation>
    </message>
    <message>
      <source>code offline</source>
      <translation>代码离线</translation>
    </message>
    <message>
      <source>reduced isolation</source>
      <translation>降级隔离</translation>
    </message>
  </context>
  <context>
    <name>assay::ProfileBars</name>
    <message>
      <source>%1: %2</source>
      <translation>%1：%2</translation>
    </message>
    <message>
      <source>Choose a bar with the arrow keys, and press Enter to show its rows.</source>
      <translation>用方向键选择一个条形，然后按 Enter 显示对应的行。</translation>
    </message>
  </context>
  <context>
    <name>assay::ProfilePanel</name>
    <message>
      <source>%1 · all rows</source>
      <translation>%1 · 所有行</translation>
    </message>
    <message>
      <source>%1%</source>
      <translation>%1%</translation>
    </message>
    <message>
      <source>Close the profile</source>
      <translation>关闭概况</translation>
    </message>
    <message>
      <source>Column profile</source>
      <translation>列概况</translation>
    </message>
    <message>
      <source>Distinct</source>
      <translation>不同值</translation>
    </message>
    <message>
      <source>Figures marked ≈ are estimates.</source>
      <translation>标有 ≈ 的数字为估计值。</translation>
    </message>
    <message>
      <source>Histogram</source>
      <translation>直方图</translation>
    </message>
    <message>
      <source>Maximum</source>
      <translation>最大值</translation>
    </message>
    <message>
      <source>Mean</source>
      <translation>平均值</translation>
    </message>
    <message>
      <source>Median</source>
      <translation>中位数</translation>
    </message>
    <message>
      <source>Minimum</source>
      <translation>最小值</translation>
    </message>
    <message>
      <source>Missing</source>
      <translation>缺失</translation>
    </message>
    <message>
      <source>Most common</source>
      <translation>最常见</translation>
    </message>
    <message>
      <source>Show the rows</source>
      <translation>显示这些行</translation>
    </message>
    <message>
      <source>Std. deviation</source>
      <translation>标准差</translation>
    </message>
    <message>
      <source>Try again</source>
      <translation>重试</translation>
    </message>
    <message>
      <source>Values</source>
      <translation>值的个数</translation>
    </message>
    <message>
      <source>Working out the profile…</source>
      <translation>正在计算概况…</translation>
    </message>
  </context>
  <context>
    <name>assay::ProgressLine</name>
    <message>
      <source>Cancel</source>
      <translation>取消</translation>
    </message>
  </context>
  <context>
    <name>assay::Project</name>
    <message>
      <source>%1 is a file, not a project's folder.</source>
      <translation>%1 是文件，不是项目文件夹。</translation>
    </message>
    <message>
      <source>%1 is not an Assay project, and is not empty.</source>
      <translation>%1 不是 Assay 项目，且不为空。</translation>
    </message>
    <message>
      <source>%1 is read-only or closed to you: %2.</source>
      <translation>%1 是只读的，或您无权访问：%2。</translation>
    </message>
    <message>
      <source>A project needs a name.</source>
      <translation>项目需要一个名称。</translation>
    </message>
    <message>
      <source>Allow writing to it, or copy the project to a folder of your own.</source>
      <translation>请允许写入，或将项目复制到您自己的文件夹。</translation>
    </message>
    <message>
      <source>Choose a project, or a new or empty folder.</source>
      <translation>请选择一个项目，或一个新的或空的文件夹。</translation>
    </message>
    <message>
      <source>No folder was given for the project.</source>
      <translation>未指定项目文件夹。</translation>
    </message>
    <message>
      <source>“%1” cannot name a scratch folder.</source>
      <translation>“%1”不能用作临时文件夹的名称。</translation>
    </message>
  </context>
  <context>
    <name>assay::ProjectActions</name>
    <message>
      <source>Create</source>
      <translation>创建</translation>
    </message>
    <message>
      <source>Move project to trash…</source>
      <translation>将项目移到回收站…</translation>
    </message>
    <message>
      <source>Move this conversation to the trash?</source>
      <translation>要将此对话移到回收站吗？</translation>
    </message>
    <message>
      <source>Move this project to the trash?</source>
      <translation>要将此项目移到回收站吗？</translation>
    </message>
    <message>
      <source>Move to trash</source>
      <translation>移到回收站</translation>
    </message>
    <message>
      <source>Name of the conversation</source>
      <translation>对话名称</translation>
    </message>
    <message>
      <source>Name of the new project</source>
      <translation>新项目的名称</translation>
    </message>
    <message>
      <source>Name of the project</source>
      <translation>项目名称</translation>
    </message>
    <message>
      <source>New conversation</source>
      <translation>新对话</translation>
    </message>
    <message>
      <source>New project…</source>
      <translation>新建项目…</translation>
    </message>
    <message>
      <source>No file manager could be opened.</source>
      <translation>无法打开文件管理器。</translation>
    </message>
    <message>
      <source>Open project</source>
      <translation>打开项目</translation>
    </message>
    <message>
      <source>Open project…</source>
      <translation>打开项目…</translation>
    </message>
    <message>
      <source>Project notes…</source>
      <translation>项目备注…</translation>
    </message>
    <message>
      <source>Rename</source>
      <translation>重命名</translation>
    </message>
    <message>
      <source>Rename project…</source>
      <translation>重命名项目…</translation>
    </message>
    <message>
      <source>Show project folder</source>
      <translation>显示项目文件夹</translation>
    </message>
    <message>
      <source>The folder is %1.</source>
      <translation>文件夹位于 %1。</translation>
    </message>
    <message>
      <source>The messages, charts and files of “%1” go to the system's trash as ordinary files. Assay cannot read them back in.</source>
      <translation>“%1”的消息、图表和文件将作为普通文件移到系统回收站。Assay 无法将它们重新导入。</translation>
    </message>
    <message>
      <source>“%1” goes to the system's trash with its tables, conversations and workspace files. The originals of its tables, and a folder that you chose, are left alone.</source>
      <translation>“%1”及其数据表、对话和工作文件夹中的文件将移到系统回收站。数据表的原文件以及您选择的文件夹不受影响。</translation>
    </message>
  </context>
  <context>
    <name>assay::ProjectCatalog</name>
    <message>
      <source>%1 is not an Assay project.</source>
      <translation>%1 不是 Assay 项目。</translation>
    </message>
    <message>
      <source>%1 was saved by a newer version of Assay, and was left as it is.</source>
      <translation>%1 由更新版本的 Assay 保存，未作改动。</translation>
    </message>
  </context>
  <context>
    <name>assay::ProposalRow</name>
    <message>
      <source>Add</source>
      <translation>添加</translation>
    </message>
    <message>
      <source>Added</source>
      <translation>已添加</translation>
    </message>
    <message>
      <source>Claude suggests a description for %1 in %2</source>
      <translation>Claude 建议为 %2 中的 %1 添加描述</translation>
    </message>
    <message>
      <source>Claude suggests a project note</source>
      <translation>Claude 建议添加一条项目备注</translation>
    </message>
    <message>
      <source>Dismiss</source>
      <translation>忽略</translation>
    </message>
    <message>
      <source>Dismissed</source>
      <translation>已忽略</translation>
    </message>
  </context>
  <context>
    <name>assay::QuestionRow</name>
    <message>
      <source>%1 of %2</source>
      <translation>%1 / %2</translation>
    </message>
    <message>
      <source>Cancel</source>
      <translation>取消</translation>
    </message>
    <message>
      <source>Edit this question</source>
      <translation>编辑此问题</translation>
    </message>
    <message>
      <source>Edited question</source>
      <translation>编辑后的问题</translation>
    </message>
    <message>
      <source>Next version</source>
      <translation>下一个版本</translation>
    </message>
    <message>
      <source>Previous version</source>
      <translation>上一个版本</translation>
    </message>
    <message>
      <source>Send</source>
      <translation>发送</translation>
    </message>
    <message>
      <source>This starts a new branch. The present one is kept.</source>
      <translation>这将开始一个新分支。当前分支会保留。</translation>
    </message>
    <message>
      <source>Your question</source>
      <translation>您的问题</translation>
    </message>
  </context>
  <context>
    <name>assay::RecipeDialog</name>
    <message>
      <source>%1 is an input of this run, so it is not replaced.</source>
      <translation>%1 是本次运行的输入，因此不会被替换。</translation>
    </message>
    <message>
      <source>A recipe's code runs only when you choose Run: in a fresh sandbox, offline, and without Claude.</source>
      <translation>配方的代码只在您选择“运行”时才会运行：在全新的沙盒中，离线，且不使用 Claude。</translation>
    </message>
    <message>
      <source>Choose another name.</source>
      <translation>请选择其他名称。</translation>
    </message>
    <message>
      <source>Enter its passphrase.</source>
      <translation>请输入其密码短语。</translation>
    </message>
    <message>
      <source>Export…</source>
      <translation>导出…</translation>
    </message>
    <message>
      <source>Install</source>
      <translation>安装</translation>
    </message>
    <message>
      <source>It is not clear which table %1 is for. Use “Choose a file…”.</source>
      <translation>不清楚 %1 属于哪个数据表。请使用“选择文件…”。</translation>
    </message>
    <message>
      <source>Passphrase</source>
      <translation>密码短语</translation>
    </message>
    <message>
      <source>Profile: %1</source>
      <translation>配置：%1</translation>
    </message>
    <message>
      <source>Reading the recipe…</source>
      <translation>正在读取配方…</translation>
    </message>
    <message>
      <source>Run</source>
      <translation>运行</translation>
    </message>
    <message>
      <source>Sandbox profile</source>
      <translation>沙盒配置</translation>
    </message>
    <message>
      <source>Some columns do not fit. Choose what to use for them, and run it again.</source>
      <translation>有些列不匹配。请选择用什么代替，然后重新运行。</translation>
    </message>
    <message>
      <source>Stop</source>
      <translation>停止</translation>
    </message>
    <message>
      <source>The recipe lists these packages. Install them only if you trust them. They are kept until you close this window.</source>
      <translation>配方列出了这些软件包。请仅在信任它们时安装。它们会保留到您关闭此窗口为止。</translation>
    </message>
    <message>
      <source>This recipe is encrypted</source>
      <translation>此配方已加密</translation>
    </message>
    <message>
      <source>Unlock</source>
      <translation>解锁</translation>
    </message>
    <message>
      <source>Versions differ from the recipe's: %1</source>
      <translation>版本与配方中的不同：%1</translation>
    </message>
  </context>
  <context>
    <name>assay::RecipeInputs</name>
    <message>
      <source>Choose a file for %1</source>
      <translation>为 %1 选择文件</translation>
    </message>
    <message>
      <source>Choose a file…</source>
      <translation>选择文件…</translation>
    </message>
    <message>
      <source>Go on without it</source>
      <translation>不用该列继续</translation>
    </message>
    <message>
      <source>Leave it as it is</source>
      <translation>保持原样</translation>
    </message>
    <message>
      <source>Needs a file like %1. Drop one here.</source>
      <translation>需要类似 %1 的文件，请拖放到这里。</translation>
    </message>
    <message>
      <source>Needs a file. Drop one here.</source>
      <translation>需要一个文件，请拖放到这里。</translation>
    </message>
    <message>
      <source>Read it as %1</source>
      <translation>按 %1 读取</translation>
    </message>
    <message>
      <source>The column to use for %1</source>
      <translation>用作 %1 的列</translation>
    </message>
    <message>
      <source>The recipe's own data. Drop a file to use another.</source>
      <translation>配方自带的数据。拖放文件可改用其他数据。</translation>
    </message>
  </context>
  <context>
    <name>assay::RecordsSection</name>
    <message numerus="yes">
      <source>%Ln entry(s) in this project</source>
      <translation>
        <numerusform>此项目中有 %Ln 条记录</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln request(s) in this conversation</source>
      <translation>
        <numerusform>此对话中有 %Ln 个请求</numerusform>
      </translation>
    </message>
    <message>
      <source>Audit log</source>
      <translation>审计日志</translation>
    </message>
    <message>
      <source>Open</source>
      <translation>打开</translation>
    </message>
    <message>
      <source>Records</source>
      <translation>记录</translation>
    </message>
    <message>
      <source>What was sent</source>
      <translation>已发送的内容</translation>
    </message>
  </context>
  <context>
    <name>assay::ReplyStream</name>
    <message>
      <source>The reply stopped before its end.</source>
      <translation>回复在结束前中断了。</translation>
    </message>
  </context>
  <context>
    <name>assay::ReportActions</name>
    <message>
      <source>Export the conversation…</source>
      <translation>导出对话…</translation>
    </message>
    <message>
      <source>Open a recipe</source>
      <translation>打开配方</translation>
    </message>
    <message>
      <source>Open a recipe…</source>
      <translation>打开配方…</translation>
    </message>
    <message>
      <source>Recipes</source>
      <translation>配方</translation>
    </message>
    <message>
      <source>Report of pinned results…</source>
      <translation>已固定结果的报告…</translation>
    </message>
    <message>
      <source>Save as a recipe…</source>
      <translation>另存为配方…</translation>
    </message>
  </context>
  <context>
    <name>assay::ReportDialog</name>
    <message>
      <source>Add text</source>
      <translation>添加文本</translation>
    </message>
    <message>
      <source>Close</source>
      <translation>关闭</translation>
    </message>
    <message>
      <source>Export…</source>
      <translation>导出…</translation>
    </message>
    <message>
      <source>Heading</source>
      <translation>小标题</translation>
    </message>
    <message>
      <source>Move down</source>
      <translation>下移</translation>
    </message>
    <message>
      <source>Move up</source>
      <translation>上移</translation>
    </message>
    <message>
      <source>Parts of the report</source>
      <translation>报告的各部分</translation>
    </message>
    <message>
      <source>Remove</source>
      <translation>移除</translation>
    </message>
    <message>
      <source>Report</source>
      <translation>报告</translation>
    </message>
    <message>
      <source>Text</source>
      <translation>文本</translation>
    </message>
    <message>
      <source>The report's title</source>
      <translation>报告的标题</translation>
    </message>
    <message>
      <source>Untitled</source>
      <translation>未命名</translation>
    </message>
    <message>
      <source>Your own words, in Markdown</source>
      <translation>您自己的文字（Markdown）</translation>
    </message>
  </context>
  <context>
    <name>assay::Rerun</name>
    <message>
      <source>It stopped at “%1”. %2</source>
      <translation>在“%1”处停止。%2</translation>
    </message>
    <message>
      <source>Reading %1…</source>
      <translation>正在读取 %1…</translation>
    </message>
    <message>
      <source>Running step %1 of %2…</source>
      <translation>正在运行第 %1 步，共 %2 步…</translation>
    </message>
    <message>
      <source>Stopped.</source>
      <translation>已停止。</translation>
    </message>
    <message>
      <source>The recipe has no table named “%1”.</source>
      <translation>配方中没有名为“%1”的数据表。</translation>
    </message>
    <message>
      <source>The table “%1” needs a file.</source>
      <translation>数据表“%1”需要一个文件。</translation>
    </message>
    <message>
      <source>The tables are: %1.</source>
      <translation>现有数据表：%1。</translation>
    </message>
  </context>
  <context>
    <name>assay::ResultTableModel</name>
    <message>
      <source>%1 · first %2 of %3 columns</source>
      <translation>%1 · 前 %2 列，共 %3 列</translation>
    </message>
    <message>
      <source>first %1 of %2 rows</source>
      <translation>前 %1 行，共 %2 行</translation>
    </message>
    <message>
      <source>missing</source>
      <translation>缺失</translation>
    </message>
  </context>
  <context>
    <name>assay::ResultTableView</name>
    <message>
      <source>Copy</source>
      <translation>复制</translation>
    </message>
    <message>
      <source>Copy table</source>
      <translation>复制数据表</translation>
    </message>
    <message>
      <source>Open in grid</source>
      <translation>在网格中打开</translation>
    </message>
    <message>
      <source>Result table</source>
      <translation>结果表</translation>
    </message>
    <message>
      <source>Run again and open in grid</source>
      <translation>重新运行并在网格中打开</translation>
    </message>
    <message>
      <source>Show less</source>
      <translation>收起</translation>
    </message>
    <message>
      <source>Show more</source>
      <translation>显示更多</translation>
    </message>
    <message>
      <source>This table was not kept at full length, so its step has to run again.</source>
      <translation>此数据表未完整保存，因此需要重新运行其步骤。</translation>
    </message>
  </context>
  <context>
    <name>assay::RuntimePanel</name>
    <message>
      <source>Check the runtime</source>
      <translation>检查运行环境</translation>
    </message>
    <message>
      <source>Repair</source>
      <translation>修复</translation>
    </message>
  </context>
  <context>
    <name>assay::RuntimeRepair</name>
    <message>
      <source>Checking the runtime…</source>
      <translation>正在检查运行环境…</translation>
    </message>
    <message>
      <source>No working Python 3.11 or later was found to repair it with. Reinstall Assay, or install your system's Python with its venv module.</source>
      <translation>未找到可用于修复的 Python 3.11 或更高版本。请重新安装 Assay，或安装系统的 Python 及其 venv 模块。</translation>
    </message>
    <message>
      <source>Preparing a fresh Python…</source>
      <translation>正在准备全新的 Python…</translation>
    </message>
    <message>
      <source>The fresh runtime could not be moved to %1.</source>
      <translation>无法将新的运行环境移到 %1。</translation>
    </message>
    <message>
      <source>The repair was cancelled.</source>
      <translation>修复已取消。</translation>
    </message>
    <message>
      <source>The runtime is in order.</source>
      <translation>运行环境正常。</translation>
    </message>
    <message>
      <source>The runtime is repaired. Quit Assay and open it again to use it.</source>
      <translation>运行环境已修复。请退出并重新打开 Assay 以使用它。</translation>
    </message>
    <message>
      <source>These packages are missing or damaged: %1.</source>
      <translation>以下软件包缺失或已损坏：%1。</translation>
    </message>
  </context>
  <context>
    <name>assay::SampleGrid</name>
    <message>
      <source>First rows</source>
      <translation>前几行</translation>
    </message>
  </context>
  <context>
    <name>assay::SandboxProcess</name>
    <message>
      <source>The sandbox helper ended unexpectedly.</source>
      <translation>沙盒辅助程序意外结束。</translation>
    </message>
  </context>
  <context>
    <name>assay::SandboxStatus</name>
    <message>
      <source>No code can run.</source>
      <translation>无法运行任何代码。</translation>
    </message>
    <message>
      <source>No sandbox is running right now. One starts when there is work to do, and code never runs outside it.</source>
      <translation>当前没有正在运行的沙盒。有任务时沙盒会自动启动，代码绝不会在沙盒之外运行。</translation>
    </message>
    <message>
      <source>The sandbox is starting…</source>
      <translation>沙盒正在启动…</translation>
    </message>
  </context>
  <context>
    <name>assay::SecretWarning</name>
    <message>
      <source>Mask it and send</source>
      <translation>遮盖后发送</translation>
    </message>
    <message>
      <source>Send as it is</source>
      <translation>按原样发送</translation>
    </message>
    <message>
      <source>Your question seems to hold %1. It has not been sent.</source>
      <translation>您的问题似乎含有%1，尚未发送。</translation>
    </message>
  </context>
  <context>
    <name>assay::SecurityTab</name>
    <message numerus="yes">
      <source>%n check(s) failed in the %1 profile.</source>
      <translation>
        <numerusform>%1 配置中有 %n 项检查未通过。</numerusform>
      </translation>
    </message>
    <message>
      <source>Code in the %1 profile tries to get out of its sandbox and past each limit. It uses test files, and none of your data.</source>
      <translation>%1 配置中的代码会尝试逃出沙盒并突破每项上限。它只使用测试文件，不使用您的数据。</translation>
    </message>
    <message>
      <source>Every check passed in the %1 profile.</source>
      <translation>%1 配置通过了所有检查。</translation>
    </message>
    <message>
      <source>Run the self-test</source>
      <translation>运行自检</translation>
    </message>
    <message>
      <source>Sandbox</source>
      <translation>沙盒</translation>
    </message>
    <message>
      <source>Security</source>
      <translation>安全</translation>
    </message>
    <message>
      <source>Self-test</source>
      <translation>自检</translation>
    </message>
    <message>
      <source>Testing…</source>
      <translation>正在测试…</translation>
    </message>
    <message>
      <source>To test a server’s sandbox, run “assay doctor” on it.</source>
      <translation>要测试服务器的沙盒，请在该服务器上运行“assay doctor”。</translation>
    </message>
  </context>
  <context>
    <name>assay::SentDialog</name>
    <message numerus="yes">
      <source>%Ln request(s) in this conversation</source>
      <translation>
        <numerusform>此对话中有 %Ln 个请求</numerusform>
      </translation>
    </message>
    <message>
      <source>Each request to Claude is listed here, exactly as it was sent, without the key.</source>
      <translation>发给 Claude 的每个请求都按发送时的原样列在这里，不含密钥。</translation>
    </message>
    <message numerus="yes">
      <source>Found in %Ln request(s)</source>
      <translation>
        <numerusform>在 %Ln 个请求中找到</numerusform>
      </translation>
    </message>
    <message>
      <source>No request holds this text</source>
      <translation>没有请求包含此文本</translation>
    </message>
    <message>
      <source>No request is on record</source>
      <translation>没有已记录的请求</translation>
    </message>
    <message>
      <source>Reading the record…</source>
      <translation>正在读取记录…</translation>
    </message>
    <message>
      <source>Requests</source>
      <translation>请求</translation>
    </message>
    <message>
      <source>The record cannot be read</source>
      <translation>无法读取记录</translation>
    </message>
    <message>
      <source>This covers the recorded requests of this conversation. Pictures are not searched, and a value that was written in another way is not found.</source>
      <translation>范围是此对话中已记录的请求。不搜索图片，也找不到以其他方式书写的值。</translation>
    </message>
    <message>
      <source>Was this text sent?</source>
      <translation>这段文本发送过吗？</translation>
    </message>
    <message>
      <source>What was sent</source>
      <translation>已发送的内容</translation>
    </message>
  </context>
  <context>
    <name>assay::SentText</name>
    <message>
      <source>A picture that cannot be shown.</source>
      <translation>无法显示的图片。</translation>
    </message>
    <message>
      <source>Content of the request</source>
      <translation>请求的内容</translation>
    </message>
  </context>
  <context>
    <name>assay::SentView</name>
    <message>
      <source>%1, of which %2 new · SHA-256 %3</source>
      <translation>%1，其中 %2 为新内容 · SHA-256 %3</translation>
    </message>
    <message>
      <source>Exact text</source>
      <translation>原始文本</translation>
    </message>
    <message>
      <source>New in this request</source>
      <translation>此请求中的新内容</translation>
    </message>
    <message>
      <source>Next page</source>
      <translation>下一页</translation>
    </message>
    <message>
      <source>Page</source>
      <translation>页</translation>
    </message>
    <message>
      <source>Previous page</source>
      <translation>上一页</translation>
    </message>
    <message>
      <source>Reading the request…</source>
      <translation>正在读取请求…</translation>
    </message>
    <message>
      <source>Save body…</source>
      <translation>保存正文…</translation>
    </message>
    <message>
      <source>Save the request's body</source>
      <translation>保存请求的正文</translation>
    </message>
    <message>
      <source>This request cannot be shown</source>
      <translation>无法显示此请求</translation>
    </message>
    <message>
      <source>Views</source>
      <translation>视图</translation>
    </message>
    <message>
      <source>Whole request</source>
      <translation>完整请求</translation>
    </message>
  </context>
  <context>
    <name>assay::ServerForm</name>
    <message>
      <source>A name, an IP address or an ssh alias</source>
      <translation>名称、IP 地址或 ssh 别名</translation>
    </message>
    <message>
      <source>As ssh is configured</source>
      <translation>按 ssh 的配置</translation>
    </message>
    <message>
      <source>Cancel</source>
      <translation>取消</translation>
    </message>
    <message>
      <source>Default</source>
      <translation>默认</translation>
    </message>
    <message>
      <source>Found on the server's PATH</source>
      <translation>在服务器的 PATH 中查找</translation>
    </message>
    <message>
      <source>Host</source>
      <translation>主机</translation>
    </message>
    <message>
      <source>Key file</source>
      <translation>密钥文件</translation>
    </message>
    <message>
      <source>Name</source>
      <translation>名称</translation>
    </message>
    <message>
      <source>Path of assay</source>
      <translation>assay 的路径</translation>
    </message>
    <message>
      <source>Port</source>
      <translation>端口</translation>
    </message>
    <message>
      <source>Save and test</source>
      <translation>保存并测试</translation>
    </message>
    <message>
      <source>Shown on the badge</source>
      <translation>显示在徽章上</translation>
    </message>
    <message>
      <source>User</source>
      <translation>用户</translation>
    </message>
    <message>
      <source>ssh configuration</source>
      <translation>ssh 配置</translation>
    </message>
  </context>
  <context>
    <name>assay::ServersPanel</name>
    <message>
      <source>A conversation can run its code on a Linux server that has this release of Assay, through ssh with a key. The server gets a copy of the workspaces and of the tables, without hidden columns. Choose it on the conversation's badge.</source>
      <translation>对话可以通过使用密钥的 ssh，在装有此版本 Assay 的 Linux 服务器上运行代码。服务器会获得工作文件夹和数据表（不含隐藏列）的副本。请在对话的徽章上选择。</translation>
    </message>
    <message>
      <source>Add server</source>
      <translation>添加服务器</translation>
    </message>
    <message>
      <source>Cancel</source>
      <translation>取消</translation>
    </message>
    <message>
      <source>Connecting to %1…</source>
      <translation>正在连接 %1…</translation>
    </message>
    <message>
      <source>Deleting the copies on %1…</source>
      <translation>正在删除 %1 上的副本…</translation>
    </message>
    <message>
      <source>Edit</source>
      <translation>编辑</translation>
    </message>
    <message>
      <source>Edit %1</source>
      <translation>编辑 %1</translation>
    </message>
    <message>
      <source>No servers are listed.</source>
      <translation>尚未添加服务器。</translation>
    </message>
    <message>
      <source>Remove</source>
      <translation>移除</translation>
    </message>
    <message>
      <source>Remove %1</source>
      <translation>移除 %1</translation>
    </message>
    <message>
      <source>Remove the server %1, and delete the copies that it holds? Its conversations are kept, and need another place to run code.</source>
      <translation>要移除服务器 %1 并删除其上的副本吗？使用它的对话会保留，但需要另选位置运行代码。</translation>
    </message>
    <message>
      <source>Test</source>
      <translation>测试</translation>
    </message>
    <message>
      <source>Test %1</source>
      <translation>测试 %1</translation>
    </message>
    <message>
      <source>The change is saved, but copies of your data may remain on %1, in %2.</source>
      <translation>更改已保存，但您的数据副本可能仍留在 %1 的 %2 中。</translation>
    </message>
    <message>
      <source>The host key of the server %1 is not known, so nothing was sent. Trust it only if its administrator gives you the same fingerprint:</source>
      <translation>服务器 %1 的主机密钥未知，因此未发送任何内容。仅当其管理员提供的指纹与下面相同时才信任它：</translation>
    </message>
    <message>
      <source>The server %1 was removed.</source>
      <translation>已移除服务器 %1。</translation>
    </message>
    <message>
      <source>The server %1 works.</source>
      <translation>服务器 %1 工作正常。</translation>
    </message>
    <message>
      <source>There is already a server named “%1”.</source>
      <translation>已有名为“%1”的服务器。</translation>
    </message>
    <message>
      <source>Trust this key</source>
      <translation>信任此密钥</translation>
    </message>
  </context>
  <context>
    <name>assay::SettingsDialog</name>
    <message>
      <source>%1 is set, and overrides this.</source>
      <translation>已设置 %1，它优先于此项。</translation>
    </message>
    <message>
      <source>API key</source>
      <translation>API 密钥</translation>
    </message>
    <message>
      <source>After this many, Claude waits for you to continue.</source>
      <translation>达到此数量后，Claude 会等待您确认继续。</translation>
    </message>
    <message>
      <source>Anthropic’s own</source>
      <translation>Anthropic 官方地址</translation>
    </message>
    <message>
      <source>Appearance</source>
      <translation>外观</translation>
    </message>
    <message>
      <source>Approval</source>
      <translation>批准</translation>
    </message>
    <message>
      <source>Ask me before each of Claude’s steps runs</source>
      <translation>Claude 的每个步骤运行前先询问我</translation>
    </message>
    <message>
      <source>Automatic</source>
      <translation>自动</translation>
    </message>
    <message>
      <source>Automatic takes the newest Sonnet. You can also type a model’s id.</source>
      <translation>“自动”会使用最新的 Sonnet。您也可以输入模型 ID。</translation>
    </message>
    <message>
      <source>Changes apply at once.</source>
      <translation>更改会立即生效。</translation>
    </message>
    <message>
      <source>Claude</source>
      <translation>Claude</translation>
    </message>
    <message>
      <source>Custom profile</source>
      <translation>自定义配置</translation>
    </message>
    <message>
      <source>Dark</source>
      <translation>深色</translation>
    </message>
    <message>
      <source>Done</source>
      <translation>完成</translation>
    </message>
    <message>
      <source>Effort</source>
      <translation>思考强度</translation>
    </message>
    <message>
      <source>Endpoint</source>
      <translation>服务地址</translation>
    </message>
    <message>
      <source>Extra high</source>
      <translation>很高</translation>
    </message>
    <message>
      <source>Further requests wait their turn. 0 means no cap.</source>
      <translation>超出的请求将排队等候。0 表示无上限。</translation>
    </message>
    <message>
      <source>High</source>
      <translation>高</translation>
    </message>
    <message>
      <source>Language</source>
      <translation>语言</translation>
    </message>
    <message>
      <source>Light</source>
      <translation>浅色</translation>
    </message>
    <message>
      <source>Limits</source>
      <translation>上限</translation>
    </message>
    <message>
      <source>Low</source>
      <translation>低</translation>
    </message>
    <message>
      <source>Maximum</source>
      <translation>最高</translation>
    </message>
    <message>
      <source>Medium</source>
      <translation>中</translation>
    </message>
    <message>
      <source>Model</source>
      <translation>模型</translation>
    </message>
    <message>
      <source>More effort takes longer and costs more.</source>
      <translation>强度越高，耗时越长，费用也越高。</translation>
    </message>
    <message>
      <source>No cap</source>
      <translation>无上限</translation>
    </message>
    <message>
      <source>Not saved. %1</source>
      <translation>未保存。%1</translation>
    </message>
    <message>
      <source>Requests per minute</source>
      <translation>每分钟请求数</translation>
    </message>
    <message>
      <source>Sections</source>
      <translation>分类</translation>
    </message>
    <message>
      <source>Settings</source>
      <translation>设置</translation>
    </message>
    <message>
      <source>Spending cap</source>
      <translation>费用上限</translation>
    </message>
    <message>
      <source>Steps per question</source>
      <translation>每个问题的步骤数</translation>
    </message>
    <message>
      <source>System</source>
      <translation>跟随系统</translation>
    </message>
    <message>
      <source>Takes effect the next time Assay starts.</source>
      <translation>下次启动 Assay 时生效。</translation>
    </message>
    <message>
      <source>The model’s default</source>
      <translation>模型默认值</translation>
    </message>
    <message>
      <source>Theme</source>
      <translation>主题</translation>
    </message>
    <message>
      <source>US dollars per conversation, at list prices. 0 means no cap.</source>
      <translation>每个对话的美元金额，按标价计算。0 表示无上限。</translation>
    </message>
  </context>
  <context>
    <name>assay::SheetView</name>
    <message>
      <source>Pinned columns</source>
      <translation>固定的列</translation>
    </message>
  </context>
  <context>
    <name>assay::ShownColumnsEditor</name>
    <message>
      <source>Apply</source>
      <translation>应用</translation>
    </message>
    <message>
      <source>Columns</source>
      <translation>列</translation>
    </message>
    <message>
      <source>Columns to show</source>
      <translation>要显示的列</translation>
    </message>
    <message>
      <source>Find a column</source>
      <translation>查找列</translation>
    </message>
    <message>
      <source>Find a column, and press Enter to go to it</source>
      <translation>查找列，按 Enter 转到该列</translation>
    </message>
    <message>
      <source>Hide these</source>
      <translation>隐藏这些列</translation>
    </message>
    <message>
      <source>Show these</source>
      <translation>显示这些列</translation>
    </message>
  </context>
  <context>
    <name>assay::ShownResult</name>
    <message>
      <source>%1 could not be written: %2.</source>
      <translation>无法写入 %1：%2。</translation>
    </message>
  </context>
  <context>
    <name>assay::Sidebar</name>
    <message>
      <source>Conversations</source>
      <translation>对话</translation>
    </message>
    <message>
      <source>Data</source>
      <translation>数据</translation>
    </message>
    <message>
      <source>Found</source>
      <translation>搜索结果</translation>
    </message>
    <message>
      <source>Move to trash…</source>
      <translation>移到回收站…</translation>
    </message>
    <message>
      <source>New conversation</source>
      <translation>新对话</translation>
    </message>
    <message>
      <source>No conversations yet.</source>
      <translation>暂无对话。</translation>
    </message>
    <message>
      <source>No tables yet.</source>
      <translation>暂无数据表。</translation>
    </message>
    <message>
      <source>Nothing matches.</source>
      <translation>没有匹配项。</translation>
    </message>
    <message>
      <source>Project notes</source>
      <translation>项目备注</translation>
    </message>
    <message>
      <source>Project: %1</source>
      <translation>项目：%1</translation>
    </message>
    <message>
      <source>Projects</source>
      <translation>项目</translation>
    </message>
    <message>
      <source>Rename…</source>
      <translation>重命名…</translation>
    </message>
    <message>
      <source>Search</source>
      <translation>搜索</translation>
    </message>
    <message>
      <source>Search all conversations</source>
      <translation>搜索所有对话</translation>
    </message>
    <message>
      <source>Settings</source>
      <translation>设置</translation>
    </message>
    <message>
      <source>Show its files</source>
      <translation>显示其文件</translation>
    </message>
  </context>
  <context>
    <name>assay::Spinner</name>
    <message>
      <source>Working</source>
      <translation>处理中</translation>
    </message>
  </context>
  <context>
    <name>assay::StarterList</name>
    <message>
      <source>Choose other columns</source>
      <translation>选择其他列</translation>
    </message>
    <message>
      <source>First steps</source>
      <translation>入门步骤</translation>
    </message>
    <message>
      <source>Questions for Claude</source>
      <translation>向 Claude 提问</translation>
    </message>
    <message>
      <source>Table: %1</source>
      <translation>数据表：%1</translation>
    </message>
  </context>
  <context>
    <name>assay::StepHeader</name>
    <message>
      <source>%1 (edited)</source>
      <translation>%1（已编辑）</translation>
    </message>
    <message>
      <source>A step before this one, or a table it reads, has changed since it ran.</source>
      <translation>此步骤运行后，它之前的步骤或它读取的数据表已更改。</translation>
    </message>
    <message>
      <source>Actions for this step</source>
      <translation>此步骤的操作</translation>
    </message>
    <message>
      <source>Assay wrote this code from the table's columns, without Claude.</source>
      <translation>此代码由 Assay 根据数据表的列生成，未使用 Claude。</translation>
    </message>
    <message>
      <source>Built in</source>
      <translation>内置</translation>
    </message>
    <message>
      <source>Collapse %1</source>
      <translation>折叠 %1</translation>
    </message>
    <message>
      <source>Copy the code</source>
      <translation>复制代码</translation>
    </message>
    <message>
      <source>Edit</source>
      <translation>编辑</translation>
    </message>
    <message>
      <source>Exit status %1 · %2</source>
      <translation>退出状态 %1 · %2</translation>
    </message>
    <message>
      <source>Expand %1</source>
      <translation>展开 %1</translation>
    </message>
    <message>
      <source>Failed · %1</source>
      <translation>失败 · %1</translation>
    </message>
    <message>
      <source>Interrupted</source>
      <translation>已中断</translation>
    </message>
    <message>
      <source>Needs your approval</source>
      <translation>待您批准</translation>
    </message>
    <message>
      <source>Not run</source>
      <translation>未运行</translation>
    </message>
    <message>
      <source>Out of memory · %1</source>
      <translation>内存不足 · %1</translation>
    </message>
    <message>
      <source>Out of time · %1</source>
      <translation>超时 · %1</translation>
    </message>
    <message>
      <source>Run again</source>
      <translation>重新运行</translation>
    </message>
    <message>
      <source>Running…</source>
      <translation>正在运行…</translation>
    </message>
    <message>
      <source>Stale</source>
      <translation>已过时</translation>
    </message>
    <message>
      <source>Stopped · %1</source>
      <translation>已停止 · %1</translation>
    </message>
    <message>
      <source>The sandbox profile that this step ran under.</source>
      <translation>运行此步骤时使用的沙盒配置。</translation>
    </message>
    <message>
      <source>Waiting</source>
      <translation>等待中</translation>
    </message>
    <message>
      <source>Writing…</source>
      <translation>正在编写…</translation>
    </message>
    <message>
      <source>✓ %1</source>
      <translation>✓ %1</translation>
    </message>
    <message>
      <source>✓ %1 · %2</source>
      <translation>✓ %1 · %2</translation>
    </message>
  </context>
  <context>
    <name>assay::StepOutputs</name>
    <message>
      <source>Export table</source>
      <translation>导出数据表</translation>
    </message>
    <message>
      <source>Export…</source>
      <translation>导出…</translation>
    </message>
    <message>
      <source>Open it in the grid, and export it from there.</source>
      <translation>请在网格中打开它，再从那里导出。</translation>
    </message>
  </context>
  <context>
    <name>assay::StepRow</name>
    <message>
      <source>Cancel</source>
      <translation>取消</translation>
    </message>
    <message>
      <source>Claude wants to run this code in the sandbox.</source>
      <translation>Claude 想在沙盒中运行此代码。</translation>
    </message>
    <message>
      <source>Decline</source>
      <translation>拒绝</translation>
    </message>
    <message>
      <source>Run</source>
      <translation>运行</translation>
    </message>
    <message>
      <source>Run again under %1</source>
      <translation>用“%1”配置重新运行</translation>
    </message>
    <message>
      <source>Runs again in the workspace as it is now.</source>
      <translation>在当前状态的工作文件夹中重新运行。</translation>
    </message>
    <message>
      <source>Runs on the variables of the steps before it. Later steps go stale.</source>
      <translation>使用之前步骤的变量运行。后续步骤将变为已过时。</translation>
    </message>
    <message>
      <source>The step's code</source>
      <translation>步骤的代码</translation>
    </message>
    <message>
      <source>This step was interrupted before its result was saved.</source>
      <translation>此步骤在结果保存前被中断。</translation>
    </message>
  </context>
  <context>
    <name>assay::StepRunner</name>
    <message>
      <source>Command</source>
      <translation>命令</translation>
    </message>
    <message>
      <source>Node.js</source>
      <translation>Node.js</translation>
    </message>
    <message>
      <source>Python</source>
      <translation>Python</translation>
    </message>
    <message>
      <source>Step %1</source>
      <translation>步骤 %1</translation>
    </message>
    <message>
      <source>Your Python</source>
      <translation>您的 Python</translation>
    </message>
    <message>
      <source>Your SQL</source>
      <translation>您的 SQL</translation>
    </message>
  </context>
  <context>
    <name>assay::StepWarnings</name>
    <message>
      <source>Hide example rows</source>
      <translation>隐藏示例行</translation>
    </message>
    <message>
      <source>Show example rows</source>
      <translation>显示示例行</translation>
    </message>
  </context>
  <context>
    <name>assay::TableActions</name>
    <message>
      <source>Add a file, or choose a table in the sidebar.</source>
      <translation>请添加文件，或在侧边栏中选择一个数据表。</translation>
    </message>
    <message>
      <source>Add a folder</source>
      <translation>添加文件夹</translation>
    </message>
    <message>
      <source>Add data</source>
      <translation>添加数据</translation>
    </message>
    <message>
      <source>All files</source>
      <translation>所有文件</translation>
    </message>
    <message>
      <source>Cancel reading</source>
      <translation>取消读取</translation>
    </message>
    <message>
      <source>Data files</source>
      <translation>数据文件</translation>
    </message>
    <message>
      <source>Dismiss</source>
      <translation>关闭</translation>
    </message>
    <message>
      <source>Import options…</source>
      <translation>导入选项…</translation>
    </message>
    <message>
      <source>Name of the table</source>
      <translation>数据表的名称</translation>
    </message>
    <message>
      <source>No table from a file is in view.</source>
      <translation>当前未显示来自文件的数据表。</translation>
    </message>
    <message>
      <source>Read the file again</source>
      <translation>重新读取文件</translation>
    </message>
    <message>
      <source>Read the files again</source>
      <translation>重新读取文件</translation>
    </message>
    <message>
      <source>Remove</source>
      <translation>移除</translation>
    </message>
    <message>
      <source>Remove table…</source>
      <translation>移除数据表…</translation>
    </message>
    <message>
      <source>Remove this table?</source>
      <translation>要移除此数据表吗？</translation>
    </message>
    <message>
      <source>Rename</source>
      <translation>重命名</translation>
    </message>
    <message>
      <source>Rename table…</source>
      <translation>重命名数据表…</translation>
    </message>
    <message>
      <source>Steps that read %1 can no longer be rerun. It is kept only in this project, so it will be gone.</source>
      <translation>读取 %1 的步骤将无法重新运行。该数据表仅保存在此项目中，移除后将会丢失。</translation>
    </message>
    <message>
      <source>Steps that read %1 can no longer be rerun. The file it came from is left alone.</source>
      <translation>读取 %1 的步骤将无法重新运行。原文件不受影响。</translation>
    </message>
  </context>
  <context>
    <name>assay::TableCopies</name>
    <message>
      <source>“%1” could not be copied without its hidden columns. %2</source>
      <translation>无法复制不含隐藏列的“%1”。%2</translation>
    </message>
  </context>
  <context>
    <name>assay::TableExplorer</name>
    <message numerus="yes">
      <source>%n column(s) hidden</source>
      <translation>
        <numerusform>已隐藏 %n 列</numerusform>
      </translation>
    </message>
    <message>
      <source>1 to %1</source>
      <translation>1 至 %1</translation>
    </message>
    <message>
      <source>Attach to a question</source>
      <translation>附加到问题</translation>
    </message>
    <message>
      <source>Clear the search</source>
      <translation>清除搜索</translation>
    </message>
    <message>
      <source>Column profile</source>
      <translation>列概况</translation>
    </message>
    <message>
      <source>Columns…</source>
      <translation>列…</translation>
    </message>
    <message>
      <source>Copy</source>
      <translation>复制</translation>
    </message>
    <message>
      <source>Copy as code</source>
      <translation>复制为代码</translation>
    </message>
    <message>
      <source>Copy with column names</source>
      <translation>连同列名复制</translation>
    </message>
    <message>
      <source>Describe column…	F2</source>
      <translation>描述列…	F2</translation>
    </message>
    <message>
      <source>Export…</source>
      <translation>导出…</translation>
    </message>
    <message>
      <source>Filter</source>
      <translation>筛选</translation>
    </message>
    <message>
      <source>Filter…</source>
      <translation>筛选…</translation>
    </message>
    <message>
      <source>Fit the width</source>
      <translation>自动调整列宽</translation>
    </message>
    <message>
      <source>Go</source>
      <translation>转到</translation>
    </message>
    <message>
      <source>Go to row</source>
      <translation>转到行</translation>
    </message>
    <message>
      <source>Go to row…</source>
      <translation>转到行…</translation>
    </message>
    <message>
      <source>Hide from Claude</source>
      <translation>对 Claude 隐藏</translation>
    </message>
    <message>
      <source>Hide in the grid only</source>
      <translation>仅在网格中隐藏</translation>
    </message>
    <message>
      <source>Keep rows with this value</source>
      <translation>保留含此值的行</translation>
    </message>
    <message>
      <source>Leave out rows with this value</source>
      <translation>排除含此值的行</translation>
    </message>
    <message>
      <source>More for this view</source>
      <translation>此视图的更多操作</translation>
    </message>
    <message>
      <source>No rows match</source>
      <translation>没有匹配的行</translation>
    </message>
    <message>
      <source>Pin column</source>
      <translation>固定列</translation>
    </message>
    <message>
      <source>Row number</source>
      <translation>行号</translation>
    </message>
    <message>
      <source>Rows of %1</source>
      <translation>%1 的行</translation>
    </message>
    <message>
      <source>Save</source>
      <translation>保存</translation>
    </message>
    <message>
      <source>Save as table</source>
      <translation>另存为数据表</translation>
    </message>
    <message>
      <source>Save as table…</source>
      <translation>另存为数据表…</translation>
    </message>
    <message>
      <source>Search rows</source>
      <translation>搜索行</translation>
    </message>
    <message>
      <source>Show all rows</source>
      <translation>显示所有行</translation>
    </message>
    <message>
      <source>Show to Claude</source>
      <translation>向 Claude 显示</translation>
    </message>
    <message>
      <source>Sort ascending</source>
      <translation>升序排序</translation>
    </message>
    <message>
      <source>Sort descending</source>
      <translation>降序排序</translation>
    </message>
    <message>
      <source>Table name</source>
      <translation>数据表名称</translation>
    </message>
    <message>
      <source>The rows could not be read</source>
      <translation>无法读取这些行</translation>
    </message>
    <message>
      <source>Then sort ascending</source>
      <translation>再按升序排序</translation>
    </message>
    <message>
      <source>Then sort descending</source>
      <translation>再按降序排序</translation>
    </message>
    <message>
      <source>Try again</source>
      <translation>重试</translation>
    </message>
    <message>
      <source>Unpin column</source>
      <translation>取消固定列</translation>
    </message>
    <message>
      <source>View the cell</source>
      <translation>查看单元格</translation>
    </message>
  </context>
  <context>
    <name>assay::TableExportDialog</name>
    <message numerus="yes">
      <source>%Ln column(s)</source>
      <translation>
        <numerusform>%Ln 列</numerusform>
      </translation>
    </message>
    <message>
      <source>Cancel</source>
      <translation>取消</translation>
    </message>
    <message>
      <source>Close</source>
      <translation>关闭</translation>
    </message>
    <message>
      <source>Every value and type exactly as it is, for Python, R and databases.</source>
      <translation>每个值和类型都保持原样，适用于 Python、R 和数据库。</translation>
    </message>
    <message>
      <source>Excel workbook (.xlsx)</source>
      <translation>Excel 工作簿 (.xlsx)</translation>
    </message>
    <message>
      <source>Export table</source>
      <translation>导出数据表</translation>
    </message>
    <message>
      <source>Format</source>
      <translation>格式</translation>
    </message>
    <message>
      <source>Include columns that are hidden from Claude</source>
      <translation>包含对 Claude 隐藏的列</translation>
    </message>
    <message>
      <source>Numbers and dates keep their types. Past 1,048,575 rows, the table continues on another sheet.</source>
      <translation>数字和日期保留其类型。超过 1,048,575 行后延续到另一个工作表。</translation>
    </message>
    <message>
      <source>Progress of the export</source>
      <translation>导出进度</translation>
    </message>
    <message>
      <source>Saved %1 to %2.</source>
      <translation>已将 %1 保存到 %2。</translation>
    </message>
    <message>
      <source>Save…</source>
      <translation>保存…</translation>
    </message>
    <message>
      <source>UTF-8, with commas. Text that a spreadsheet would run as a formula gets an apostrophe in front.</source>
      <translation>UTF-8，逗号分隔。会被电子表格当作公式运行的文本前会加撇号。</translation>
    </message>
    <message>
      <source>as filtered in the grid</source>
      <translation>按网格中的筛选</translation>
    </message>
  </context>
  <context>
    <name>assay::TableImport</name>
    <message>
      <source>%1 changed while it was being read.</source>
      <translation>%1 在读取过程中发生了更改。</translation>
    </message>
    <message>
      <source>Add it again once it is complete.</source>
      <translation>请在文件完整后重新添加。</translation>
    </message>
  </context>
  <context>
    <name>assay::TableLibrary</name>
    <message>
      <source>%1 is inside the project.</source>
      <translation>%1 位于项目内部。</translation>
    </message>
    <message>
      <source>%1 is the source of the table “%2”, so it is not replaced.</source>
      <translation>%1 是数据表“%2”的来源，因此不会被替换。</translation>
    </message>
    <message>
      <source>A table's name needs a letter or a digit.</source>
      <translation>数据表名称须包含文字或数字。</translation>
    </message>
    <message>
      <source>Add the file as a table once more.</source>
      <translation>请再次将该文件添加为数据表。</translation>
    </message>
    <message>
      <source>Choose another folder.</source>
      <translation>请选择其他文件夹。</translation>
    </message>
    <message>
      <source>Choose another name.</source>
      <translation>请选择其他名称。</translation>
    </message>
    <message>
      <source>Code could write to %1 before columns were hidden, so it may hold their values.</source>
      <translation>在隐藏列之前代码可以写入 %1，因此其中可能含有这些列的值。</translation>
    </message>
    <message>
      <source>Copy some cells first.</source>
      <translation>请先复制一些单元格。</translation>
    </message>
    <message>
      <source>Save the data to a file first.</source>
      <translation>请先将数据保存为文件。</translation>
    </message>
    <message>
      <source>The clipboard holds more than %1 of text.</source>
      <translation>剪贴板中的文本超过了 %1。</translation>
    </message>
    <message>
      <source>The clipboard holds no text.</source>
      <translation>剪贴板中没有文本。</translation>
    </message>
    <message>
      <source>The pasted text could not be stored: %1.</source>
      <translation>无法保存粘贴的文本：%1。</translation>
    </message>
    <message>
      <source>The table “%1” has no column “%2”.</source>
      <translation>数据表“%1”中没有“%2”列。</translation>
    </message>
    <message>
      <source>There is already a table named “%1”.</source>
      <translation>已有名为“%1”的数据表。</translation>
    </message>
    <message>
      <source>There is no table named “%1”.</source>
      <translation>没有名为“%1”的数据表。</translation>
    </message>
    <message>
      <source>To read it again, allow the persistent workspace in the Files tab.</source>
      <translation>要重新读取它，请在“文件”标签页中允许持久工作文件夹。</translation>
    </message>
    <message>
      <source>“%1” is a copy of a workspace file, and cannot be read again.</source>
      <translation>“%1”是工作文件夹中某个文件的副本，无法重新读取。</translation>
    </message>
    <message>
      <source>“%1” was saved from a view, so it has no file to read.</source>
      <translation>“%1”是从视图保存的，因此没有可读取的文件。</translation>
    </message>
  </context>
  <context>
    <name>assay::TableList</name>
    <message numerus="yes">
      <source>%Ln column(s)</source>
      <translation>
        <numerusform>%Ln 列</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n notice(s)</source>
      <translation>
        <numerusform>%n 条提示</numerusform>
      </translation>
    </message>
    <message>
      <source>Could not be read</source>
      <translation>无法读取</translation>
    </message>
    <message>
      <source>Tables</source>
      <translation>数据表</translation>
    </message>
    <message>
      <source>The file has changed</source>
      <translation>文件已更改</translation>
    </message>
    <message>
      <source>The files have changed</source>
      <translation>文件已更改</translation>
    </message>
  </context>
  <context>
    <name>assay::ThinkingRow</name>
    <message>
      <source>Claude's thinking</source>
      <translation>Claude 的思考</translation>
    </message>
    <message>
      <source>Hide Claude's thinking</source>
      <translation>隐藏 Claude 的思考</translation>
    </message>
    <message>
      <source>Show Claude's thinking</source>
      <translation>显示 Claude 的思考</translation>
    </message>
    <message>
      <source>Thinking</source>
      <translation>思考</translation>
    </message>
  </context>
  <context>
    <name>assay::ToolRun</name>
    <message>
      <source>The tool's input is longer than the limit of 16 MB.</source>
      <translation>工具的输入超过了 16 MB 的上限。</translation>
    </message>
  </context>
  <context>
    <name>assay::Transcript</name>
    <message>
      <source>Assay reran earlier steps to rebuild their variables, and these gave a different result than is shown above: %1.</source>
      <translation>Assay 重新运行了之前的步骤以重建变量，以下步骤的结果与上方显示的不同：%1。</translation>
    </message>
    <message>
      <source>From here on Claude works from a summary of what came before.</source>
      <translation>从这里开始，Claude 将基于此前内容的摘要继续工作。</translation>
    </message>
    <message>
      <source>The temporary workspace was reset. Its files and all variables are gone.</source>
      <translation>临时工作文件夹已重置。其中的文件和所有变量均已清除。</translation>
    </message>
  </context>
  <context>
    <name>assay::TranscriptView</name>
    <message>
      <source>Conversation</source>
      <translation>对话</translation>
    </message>
    <message>
      <source>Latest</source>
      <translation>最新</translation>
    </message>
    <message>
      <source>Position in the conversation</source>
      <translation>在对话中的位置</translation>
    </message>
  </context>
  <context>
    <name>assay::Transport</name>
    <message>
      <source>The workspace id holds a character that no id has.</source>
      <translation>工作区 ID 含有无效字符。</translation>
    </message>
    <message>
      <source>There is no API key.</source>
      <translation>没有 API 密钥。</translation>
    </message>
  </context>
  <context>
    <name>assay::Turn</name>
    <message>
      <source>Claude stopped early, giving the reason “%1”.</source>
      <translation>Claude 提前停止了，原因是“%1”。</translation>
    </message>
    <message>
      <source>Claude's reply was malformed, so it was set aside.</source>
      <translation>Claude 的回复格式有误，已被弃用。</translation>
    </message>
    <message>
      <source>The conversation is too long to go on, and Claude gave no summary of it.</source>
      <translation>对话过长，无法继续，且 Claude 未给出摘要。</translation>
    </message>
  </context>
  <context>
    <name>assay::TurnEndRow</name>
    <message>
      <source>%1 tokens (%2 cached) · %3 ·</source>
      <translation>%1 个 token（缓存 %2）· %3 ·</translation>
    </message>
    <message>
      <source>Ask again on a new branch. This answer is kept.</source>
      <translation>在新分支中重新提问。此回答会保留。</translation>
    </message>
    <message>
      <source>Continue</source>
      <translation>继续</translation>
    </message>
    <message>
      <source>Copy the answer</source>
      <translation>复制回答</translation>
    </message>
    <message>
      <source>Open Settings</source>
      <translation>打开设置</translation>
    </message>
    <message>
      <source>Retry</source>
      <translation>重新回答</translation>
    </message>
    <message>
      <source>Try again</source>
      <translation>重试</translation>
    </message>
  </context>
  <context>
    <name>assay::UsageMeters</name>
    <message>
      <source>%1 of %2</source>
      <translation>%1 / %2</translation>
    </message>
    <message numerus="yes">
      <source>%1% of %n core(s)</source>
      <translation>
        <numerusform>%n 个核心的 %1%</numerusform>
      </translation>
    </message>
    <message>
      <source>CPU</source>
      <translation>CPU</translation>
    </message>
    <message>
      <source>Disk</source>
      <translation>磁盘</translation>
    </message>
    <message>
      <source>Memory</source>
      <translation>内存</translation>
    </message>
  </context>
  <context>
    <name>assay::VariablesPane</name>
    <message>
      <source>%1 opens when the conversation has finished.</source>
      <translation>对话处理完成后将打开 %1。</translation>
    </message>
    <message numerus="yes">
      <source>%Ln column(s)</source>
      <translation>
        <numerusform>%Ln 列</numerusform>
      </translation>
    </message>
    <message>
      <source>A step is running…</source>
      <translation>有步骤正在运行…</translation>
    </message>
    <message>
      <source>No DataFrames yet</source>
      <translation>暂无 DataFrame</translation>
    </message>
    <message>
      <source>Opening %1…</source>
      <translation>正在打开 %1…</translation>
    </message>
    <message>
      <source>Python was restarted. Running a step again brings back its variables and those of the steps before it.</source>
      <translation>Python 已重启。重新运行某个步骤可恢复该步骤及其之前步骤的变量。</translation>
    </message>
    <message>
      <source>The conversation is at work. This list follows each step.</source>
      <translation>对话正在处理中。此列表会随每个步骤更新。</translation>
    </message>
    <message>
      <source>The variables are gone</source>
      <translation>变量已丢失</translation>
    </message>
    <message>
      <source>These are not in memory now. Opening one first reruns the steps that made it.</source>
      <translation>这些变量当前不在内存中。打开时会先重新运行生成它的步骤。</translation>
    </message>
    <message>
      <source>Those that steps keep in variables are listed here, and open in the grid.</source>
      <translation>步骤保存在变量中的 DataFrame 会列在此处，并可在网格中打开。</translation>
    </message>
    <message>
      <source>Variables</source>
      <translation>变量</translation>
    </message>
  </context>
  <context>
    <name>assay::ViewExport</name>
    <message numerus="yes">
      <source>Copied %Ln cell(s)</source>
      <translation>
        <numerusform>已复制 %Ln 个单元格</numerusform>
      </translation>
    </message>
    <message>
      <source>Copied the code</source>
      <translation>已复制代码</translation>
    </message>
    <message>
      <source>That is too much to copy. Select at most %L1 cells and 32 MB of text, or save the view as a table.</source>
      <translation>要复制的内容过多。最多可选择 %L1 个单元格、32 MB 文本，也可将视图另存为数据表。</translation>
    </message>
  </context>
  <context>
    <name>assay::ViewWords</name>
    <message>
      <source>%1 contains %2</source>
      <translation>%1 包含 %2</translation>
    </message>
    <message>
      <source>%1 does not contain %2</source>
      <translation>%1 不包含 %2</translation>
    </message>
    <message>
      <source>%1 ends with %2</source>
      <translation>%1 以 %2 结尾</translation>
    </message>
    <message>
      <source>%1 has no values.</source>
      <translation>%1 没有任何值。</translation>
    </message>
    <message>
      <source>%1 has the same value in every row.</source>
      <translation>%1 在每一行的值都相同。</translation>
    </message>
    <message>
      <source>%1 has values that differ only by case or spaces, such as %2.</source>
      <translation>%1 中有些值仅大小写或空格不同，例如 %2。</translation>
    </message>
    <message numerus="yes">
      <source>%1 is almost unique, but %Ln value(s) repeat.</source>
      <translation>
        <numerusform>%1 的值几乎都唯一，但有 %Ln 个值重复。</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%1 is almost unique, but an estimated %Ln value(s) repeat.</source>
      <translation>
        <numerusform>%1 的值几乎都唯一，但估计有 %Ln 个值重复。</numerusform>
      </translation>
    </message>
    <message>
      <source>%1 is missing</source>
      <translation>%1 缺失</translation>
    </message>
    <message>
      <source>%1 is not missing</source>
      <translation>%1 未缺失</translation>
    </message>
    <message>
      <source>%1 is one of %2</source>
      <translation>%1 是 %2 之一</translation>
    </message>
    <message>
      <source>%1 occurs more than once</source>
      <translation>%1 出现多次</translation>
    </message>
    <message>
      <source>%1 starts with %2</source>
      <translation>%1 以 %2 开头</translation>
    </message>
    <message>
      <source>%1 · %2 missing</source>
      <translation>%1 · %2 缺失</translation>
    </message>
    <message numerus="yes">
      <source>%1 · %n value(s)</source>
      <translation>
        <numerusform>%1 · %n 种值</numerusform>
      </translation>
    </message>
    <message>
      <source>%1, ascending</source>
      <translation>%1（升序）</translation>
    </message>
    <message>
      <source>%1, descending</source>
      <translation>%1（降序）</translation>
    </message>
    <message numerus="yes">
      <source>%Ln row(s) repeat an earlier row.</source>
      <translation>
        <numerusform>有 %Ln 行与前面的行重复。</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>An estimated %Ln row(s) repeat an earlier row.</source>
      <translation>
        <numerusform>估计有 %Ln 行与前面的行重复。</numerusform>
      </translation>
    </message>
    <message>
      <source>Duplicate rows</source>
      <translation>重复行</translation>
    </message>
    <message>
      <source>any column contains %1</source>
      <translation>任一列包含 %1</translation>
    </message>
    <message>
      <source>sorted by %1</source>
      <translation>按 %1 排序</translation>
    </message>
    <message>
      <source>“%1”</source>
      <translation>“%1”</translation>
    </message>
  </context>
  <context>
    <name>assay::Welcome</name>
    <message>
      <source>A first step writes Python that you can read and edit, and runs it in the sandbox. Or write a question, Python or SQL below.</source>
      <translation>入门步骤会生成可供您阅读和编辑的 Python 代码，并在沙盒中运行。您也可以在下方输入问题、Python 或 SQL。</translation>
    </message>
    <message>
      <source>Choose files…</source>
      <translation>选择文件…</translation>
    </message>
    <message>
      <source>Connect Claude</source>
      <translation>连接 Claude</translation>
    </message>
    <message>
      <source>Drop a data file here</source>
      <translation>将数据文件拖放到此处</translation>
    </message>
    <message>
      <source>Explore %1</source>
      <translation>探索 %1</translation>
    </message>
    <message numerus="yes">
      <source>Explore your %n table(s)</source>
      <translation>
        <numerusform>探索您的 %n 个数据表</numerusform>
      </translation>
    </message>
    <message>
      <source>Files are read on this computer, and code runs in a sandbox with no network.</source>
      <translation>文件在本机读取，代码在不联网的沙盒中运行。</translation>
    </message>
    <message>
      <source>Getting started</source>
      <translation>开始使用</translation>
    </message>
    <message>
      <source>Questions need an Anthropic API key. Claude then gets your question, a summary of each table with its first rows, and the results of steps. First steps, Python and SQL work without a key.</source>
      <translation>提问需要 Anthropic API 密钥。Claude 会收到您的问题、每个数据表的摘要及其前几行，以及各步骤的结果。入门步骤、Python 和 SQL 无需密钥即可使用。</translation>
    </message>
    <message>
      <source>Reading %1…</source>
      <translation>正在读取 %1…</translation>
    </message>
    <message>
      <source>Try sample data</source>
      <translation>试用示例数据</translation>
    </message>
    <message>
      <source>You can ask now. Your question is sent once the table has been read.</source>
      <translation>您现在就可以提问。数据表读取完成后，问题即会发送。</translation>
    </message>
  </context>
  <context>
    <name>assay::Workbench</name>
    <message>
      <source>Copy some rows from a spreadsheet or a web page first.</source>
      <translation>请先从电子表格或网页中复制一些行。</translation>
    </message>
    <message>
      <source>Sample orders</source>
      <translation>示例订单</translation>
    </message>
    <message>
      <source>The clipboard holds no table.</source>
      <translation>剪贴板中没有数据表。</translation>
    </message>
    <message>
      <source>This project is still at work.</source>
      <translation>此项目仍有任务在进行。</translation>
    </message>
    <message>
      <source>Untitled project</source>
      <translation>未命名项目</translation>
    </message>
    <message>
      <source>Wait for it or stop it, then try again.</source>
      <translation>请等待其完成或将其停止，然后重试。</translation>
    </message>
  </context>
  <context>
    <name>assay::WorkspacePanel</name>
    <message>
      <source>Choose folder…</source>
      <translation>选择文件夹…</translation>
    </message>
    <message>
      <source>Code can then change or delete any file here, and nothing goes to the trash.</source>
      <translation>这样代码就能更改或删除此处的任何文件，且不会移到回收站。</translation>
    </message>
    <message>
      <source>Let code write here</source>
      <translation>允许代码在此写入</translation>
    </message>
    <message>
      <source>Reset…</source>
      <translation>重置…</translation>
    </message>
    <message>
      <source>Show folder</source>
      <translation>显示文件夹</translation>
    </message>
    <message>
      <source>They are kept in the project's own folder.</source>
      <translation>它们保存在项目自己的文件夹中。</translation>
    </message>
    <message>
      <source>This conversation's working folder. Steps write their files here.</source>
      <translation>此对话的工作文件夹。步骤会将文件写入此处。</translation>
    </message>
    <message>
      <source>Use the project's folder</source>
      <translation>使用项目的文件夹</translation>
    </message>
    <message>
      <source>Your files for all of this project's conversations. Code can read them, so Claude may see what they hold.</source>
      <translation>供此项目所有对话使用的文件。代码可以读取它们，因此 Claude 可能会看到其内容。</translation>
    </message>
  </context>
  <context>
    <name>assay::cli::Command</name>
    <message>
      <source>The result could not be written to standard output.</source>
      <translation>无法将结果写入标准输出。</translation>
    </message>
  </context>
  <context>
    <name>assay::cli::ConversationCommand</name>
    <message>
      <source>--continue needs --project with the folder of an existing project.</source>
      <translation>--continue 需要用 --project 指定现有项目的文件夹。</translation>
    </message>
    <message>
      <source>--out needs a folder.</source>
      <translation>--out 需要指定文件夹。</translation>
    </message>
    <message>
      <source>--project needs a folder.</source>
      <translation>--project 需要指定文件夹。</translation>
    </message>
    <message>
      <source>Add this file or folder as a table. Repeatable.</source>
      <translation>将此文件或文件夹添加为数据表。可重复使用。</translation>
    </message>
    <message>
      <source>Chart: %1</source>
      <translation>图表：%1</translation>
    </message>
    <message>
      <source>Charts cannot be written to the folder %1.</source>
      <translation>无法将图表写入文件夹 %1。</translation>
    </message>
    <message>
      <source>Choose restricted, standard, large or custom.</source>
      <translation>请选择 restricted、standard、large 或 custom。</translation>
    </message>
    <message>
      <source>Keep the work in this project, made if missing.</source>
      <translation>将工作保存在此项目中，不存在时会自动创建。</translation>
    </message>
    <message>
      <source>No temporary folder could be made: %1.</source>
      <translation>无法创建临时文件夹：%1。</translation>
    </message>
    <message>
      <source>Override a guess for the --data before it, as in “assay import”.</source>
      <translation>覆盖前一个 --data 的自动判断结果，用法与“assay import”相同。</translation>
    </message>
    <message>
      <source>The sandbox's limits: restricted, standard (default), large or custom.</source>
      <translation>沙盒的上限：restricted、standard（默认）、large 或 custom。</translation>
    </message>
    <message>
      <source>There is no profile named “%1”.</source>
      <translation>没有名为“%1”的配置。</translation>
    </message>
    <message>
      <source>Warning: %1</source>
      <translation>警告：%1</translation>
    </message>
    <message>
      <source>Write charts to this folder (default: a new temporary one).</source>
      <translation>将图表写入此文件夹（默认：新的临时文件夹）。</translation>
    </message>
  </context>
  <context>
    <name>assay::mcp::ClientSandbox</name>
    <message>
      <source>MCP client</source>
      <translation>MCP 客户端</translation>
    </message>
    <message>
      <source>MCP client %1</source>
      <translation>MCP 客户端 %1</translation>
    </message>
  </context>
  <context>
    <name>assay::mcp::HttpTransport</name>
    <message>
      <source>Choose another port, or 0 for any free one.</source>
      <translation>请选择其他端口，或用 0 表示任一空闲端口。</translation>
    </message>
    <message>
      <source>Port %1 cannot be used: %2.</source>
      <translation>无法使用端口 %1：%2。</translation>
    </message>
  </context>
</TS>
