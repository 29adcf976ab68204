<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja" sourcelanguage="en">
  <extra-provenance>Model-translated, and not reviewed by native speakers.</extra-provenance>
  <context>
    <name>Action</name>
    <message>
      <source>%1 so far</source>
      <translation>累計 %1</translation>
    </message>
    <message numerus="yes">
      <source>%Ln item(s)</source>
      <translation>
        <numerusform>%Ln 項目</numerusform>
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
        <numerusform>%Ln 件一致</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln page(s)</source>
      <translation>
        <numerusform>%Ln ページ</numerusform>
      </translation>
    </message>
    <message>
      <source>Declined</source>
      <translation>却下</translation>
    </message>
    <message>
      <source>Failed</source>
      <translation>失敗</translation>
    </message>
    <message>
      <source>Interrupted</source>
      <translation>中断</translation>
    </message>
    <message>
      <source>Needs your approval</source>
      <translation>承認待ち</translation>
    </message>
    <message>
      <source>Not run</source>
      <translation>未実行</translation>
    </message>
    <message>
      <source>Running…</source>
      <translation>実行中…</translation>
    </message>
    <message>
      <source>Stopped</source>
      <translation>停止</translation>
    </message>
    <message>
      <source>The search failed, giving the reason “%1”.</source>
      <translation>検索に失敗しました。理由は「%1」です。</translation>
    </message>
    <message>
      <source>Waiting</source>
      <translation>待機中</translation>
    </message>
  </context>
  <context>
    <name>Activity</name>
    <message>
      <source>%1 Trying again in %2 s (attempt %3 of %4).</source>
      <translation>%1 %2 秒後に再試行します（%3/%4 回目）。</translation>
    </message>
    <message>
      <source>Rebuilding variables: step %1 of %2…</source>
      <translation>変数を復元しています: ステップ %1/%2…</translation>
    </message>
    <message>
      <source>Summarising the conversation so far, to make room…</source>
      <translation>余裕を作るため、これまでの会話を要約しています…</translation>
    </message>
    <message>
      <source>Trying again (attempt %1 of %2)…</source>
      <translation>再試行しています（%1/%2 回目）…</translation>
    </message>
    <message>
      <source>Waiting %1 s to stay under your cap on requests per minute.</source>
      <translation>1 分あたりのリクエスト数の上限を守るため、%1 秒待機しています。</translation>
    </message>
    <message>
      <source>Waiting for Claude…</source>
      <translation>Claude の応答を待っています…</translation>
    </message>
    <message>
      <source>Waiting for your files to be read…</source>
      <translation>ファイルの読み込みを待っています…</translation>
    </message>
  </context>
  <context>
    <name>ApiError</name>
    <message>
      <source>Check billing in the Claude Console.</source>
      <translation>Claude Console で請求情報を確認してください。</translation>
    </message>
    <message>
      <source>Check the endpoint and the model in Settings.</source>
      <translation>設定でエンドポイントとモデルを確認してください。</translation>
    </message>
    <message>
      <source>Check the endpoint in Settings.</source>
      <translation>設定でエンドポイントを確認してください。</translation>
    </message>
    <message>
      <source>Check the endpoint, the clock and the system's certificates.</source>
      <translation>エンドポイント、時刻、システムの証明書を確認してください。</translation>
    </message>
    <message>
      <source>Check the key, the workspace id and the model in Settings.</source>
      <translation>設定でキー、ワークスペース ID、モデルを確認してください。</translation>
    </message>
    <message>
      <source>Check the network and the endpoint, then try again.</source>
      <translation>ネットワークとエンドポイントを確認して、もう一度お試しください。</translation>
    </message>
    <message>
      <source>Check the system's proxy settings.</source>
      <translation>システムのプロキシ設定を確認してください。</translation>
    </message>
    <message>
      <source>Choose another model in Settings.</source>
      <translation>設定で別のモデルを選んでください。</translation>
    </message>
    <message>
      <source>Choose another model or endpoint in Settings.</source>
      <translation>設定で別のモデルかエンドポイントを選んでください。</translation>
    </message>
    <message>
      <source>Claude is overloaded.</source>
      <translation>Claude が混み合っています。</translation>
    </message>
    <message>
      <source>Claude's earlier thinking no longer matches the conversation.</source>
      <translation>Claude の以前の思考が会話と一致しなくなりました。</translation>
    </message>
    <message>
      <source>Correct it in Settings.</source>
      <translation>設定で修正してください。</translation>
    </message>
    <message>
      <source>Enter a valid key in Settings.</source>
      <translation>設定で有効なキーを入力してください。</translation>
    </message>
    <message>
      <source>Enter the workspace id in Settings.</source>
      <translation>設定でワークスペース ID を入力してください。</translation>
    </message>
    <message>
      <source>HTTP %1</source>
      <translation>HTTP %1</translation>
    </message>
    <message>
      <source>If it happens again, start a new conversation.</source>
      <translation>再発する場合は、新しい会話を始めてください。</translation>
    </message>
    <message>
      <source>No trusted, encrypted connection could be made.</source>
      <translation>信頼できる暗号化接続を確立できませんでした。</translation>
    </message>
    <message>
      <source>Raise the limit in the Claude Console, or wait until it resets.</source>
      <translation>Claude Console で上限を引き上げるか、リセットされるまでお待ちください。</translation>
    </message>
    <message>
      <source>Start a new conversation.</source>
      <translation>新しい会話を始めてください。</translation>
    </message>
    <message>
      <source>The API key was not accepted.</source>
      <translation>API キーが受け付けられませんでした。</translation>
    </message>
    <message>
      <source>The account has no credit, or a payment problem.</source>
      <translation>アカウントの残高がないか、支払いに問題があります。</translation>
    </message>
    <message>
      <source>The account has reached its spending limit.</source>
      <translation>アカウントが利用額の上限に達しました。</translation>
    </message>
    <message>
      <source>The account's rate limit was reached.</source>
      <translation>アカウントのレート制限に達しました。</translation>
    </message>
    <message>
      <source>The connection to Claude failed.</source>
      <translation>Claude への接続に失敗しました。</translation>
    </message>
    <message>
      <source>The connection to Claude is not set up.</source>
      <translation>Claude への接続が設定されていません。</translation>
    </message>
    <message>
      <source>The conversation is too long for the model.</source>
      <translation>会話がこのモデルには長すぎます。</translation>
    </message>
    <message>
      <source>The model is not available.</source>
      <translation>このモデルは利用できません。</translation>
    </message>
    <message>
      <source>The proxy did not pass the request on.</source>
      <translation>プロキシがリクエストを中継しませんでした。</translation>
    </message>
    <message>
      <source>The request is larger than the server accepts.</source>
      <translation>リクエストがサーバーの受け付けるサイズを超えています。</translation>
    </message>
    <message>
      <source>The request was not sent, because it could not be recorded.</source>
      <translation>記録できなかったため、リクエストは送信されませんでした。</translation>
    </message>
    <message>
      <source>The server does not know this address or model.</source>
      <translation>サーバーがこのアドレスまたはモデルを認識できません。</translation>
    </message>
    <message>
      <source>The server does not support an option of the request.</source>
      <translation>サーバーがリクエストのオプションの一つに対応していません。</translation>
    </message>
    <message>
      <source>The server failed to answer.</source>
      <translation>サーバーが応答できませんでした。</translation>
    </message>
    <message>
      <source>The server redirects elsewhere, and the key is not sent there.</source>
      <translation>サーバーが別の場所にリダイレクトしています。キーはそこには送信されません。</translation>
    </message>
    <message>
      <source>The server refused an image in the conversation.</source>
      <translation>サーバーが会話内の画像を拒否しました。</translation>
    </message>
    <message>
      <source>The server refused the request.</source>
      <translation>サーバーがリクエストを拒否しました。</translation>
    </message>
    <message>
      <source>The server's answer could not be read.</source>
      <translation>サーバーの応答を読み取れませんでした。</translation>
    </message>
    <message>
      <source>This key is not allowed to make the request.</source>
      <translation>このキーにはリクエストを行う権限がありません。</translation>
    </message>
    <message>
      <source>This key needs a workspace id.</source>
      <translation>このキーにはワークスペース ID が必要です。</translation>
    </message>
    <message>
      <source>Try again in a moment.</source>
      <translation>しばらくしてからもう一度お試しください。</translation>
    </message>
  </context>
  <context>
    <name>AskCommand</name>
    <message>
      <source>Go on with the project's latest conversation, variables included.</source>
      <translation>プロジェクトの最新の会話を、変数も含めて続けます。</translation>
    </message>
    <message>
      <source>Set ANTHROPIC_API_KEY, or save a key to the keychain in Settings.</source>
      <translation>ANTHROPIC_API_KEY を指定するか、設定でキーをキーチェーンに保存してください。</translation>
    </message>
    <message>
      <source>The question is empty.</source>
      <translation>質問が空です。</translation>
    </message>
    <message>
      <source>There is no Claude key.</source>
      <translation>Claude のキーがありません。</translation>
    </message>
    <message>
      <source>What you want to know, in quotes.</source>
      <translation>知りたいこと（引用符で囲みます）。</translation>
    </message>
    <message>
      <source>Your Claude key is in a passphrase-protected file, which only the window unlocks.</source>
      <translation>Claude のキーはパスフレーズで保護されたファイルにあり、ウィンドウからのみロックを解除できます。</translation>
    </message>
  </context>
  <context>
    <name>AttachedView</name>
    <message>
      <source>In schema-only mode, a step's result cannot be attached.</source>
      <translation>スキーマのみモードでは、ステップの結果を添付できません。</translation>
    </message>
    <message>
      <source>This view cannot be attached: all its columns are hidden from Claude.</source>
      <translation>このビューは添付できません。すべての列が Claude から隠されています。</translation>
    </message>
  </context>
  <context>
    <name>AuditChain</name>
    <message>
      <source>%1 could not be read: %2.</source>
      <translation>%1 を読み込めませんでした: %2。</translation>
    </message>
    <message>
      <source>%1 is not an exported audit log.</source>
      <translation>%1 はエクスポートされた監査ログではありません。</translation>
    </message>
    <message>
      <source>%1 was saved by a newer version of Assay.</source>
      <translation>%1 は新しいバージョンの Assay で保存されています。</translation>
    </message>
    <message>
      <source>The audit log is empty.</source>
      <translation>監査ログは空です。</translation>
    </message>
    <message>
      <source>The chain is broken. %1</source>
      <translation>チェーンが壊れています。%1</translation>
    </message>
    <message numerus="yes">
      <source>The chain of %Ln entry(s) is intact.</source>
      <translation>
        <numerusform>%Ln 件の記録のチェーンに異常はありません。</numerusform>
      </translation>
    </message>
  </context>
  <context>
    <name>AuditCommand</name>
    <message>
      <source>%1 exists already, and is not replaced.</source>
      <translation>%1 はすでに存在するため、置き換えません。</translation>
    </message>
    <message>
      <source>--expect takes a hash of 64 hexadecimal digits.</source>
      <translation>--expect には 16 進数 64 桁のハッシュを指定します。</translation>
    </message>
    <message>
      <source>--export needs the name of a file.</source>
      <translation>--export にはファイル名が必要です。</translation>
    </message>
    <message>
      <source>Fail unless the log still holds this hash, noted earlier.</source>
      <translation>以前に控えたこのハッシュがログになければ失敗します。</translation>
    </message>
    <message>
      <source>Give either --project or --file.</source>
      <translation>--project と --file のどちらかを指定してください。</translation>
    </message>
    <message>
      <source>Latest hash: %1</source>
      <translation>最新のハッシュ：%1</translation>
    </message>
    <message>
      <source>No entry has the expected hash. The log was rewritten or cut short, or it is another project's.</source>
      <translation>指定のハッシュを持つ記録がありません。ログが書き換えられたか切り詰められたか、別のプロジェクトのものです。</translation>
    </message>
    <message>
      <source>Print every entry.</source>
      <translation>すべての記録を出力します。</translation>
    </message>
    <message>
      <source>Verify this exported log.</source>
      <translation>エクスポートされたこのログを検証します。</translation>
    </message>
    <message>
      <source>Verify this project's log.</source>
      <translation>このプロジェクトのログを検証します。</translation>
    </message>
    <message>
      <source>Write the log to this new file.</source>
      <translation>この新しいファイルにログを書き出します。</translation>
    </message>
  </context>
  <context>
    <name>AuditFault</name>
    <message>
      <source>Entry %1 does not follow from the one before it. One of the two was replaced.</source>
      <translation>記録 %1 が直前の記録とつながりません。どちらかが置き換えられています。</translation>
    </message>
    <message>
      <source>Entry %1 is missing.</source>
      <translation>記録 %1 がありません。</translation>
    </message>
    <message>
      <source>Entry %1 was changed after it was written.</source>
      <translation>記録 %1 は書き込み後に変更されています。</translation>
    </message>
    <message>
      <source>The entries are out of order from entry %1 on.</source>
      <translation>記録 %1 以降の順序が正しくありません。</translation>
    </message>
  </context>
  <context>
    <name>AuditWords</name>
    <message>
      <source>%1 hidden from Claude</source>
      <translation>%1 を Claude から隠しました</translation>
    </message>
    <message>
      <source>%1 no longer hidden</source>
      <translation>%1 の非公開を解除しました</translation>
    </message>
    <message>
      <source>%1 sent to %2</source>
      <translation>%1 を %2 に送信</translation>
    </message>
    <message>
      <source>A conversation went to the trash</source>
      <translation>会話をゴミ箱に移動しました</translation>
    </message>
    <message>
      <source>Allowed despite hidden columns</source>
      <translation>隠した列があっても許可</translation>
    </message>
    <message>
      <source>An MCP client's code</source>
      <translation>MCP クライアントのコード</translation>
    </message>
    <message>
      <source>Another folder chosen</source>
      <translation>別のフォルダーを選択</translation>
    </message>
    <message>
      <source>Claude's code</source>
      <translation>Claude のコード</translation>
    </message>
    <message>
      <source>Code may only read</source>
      <translation>コードは読み取りのみ</translation>
    </message>
    <message>
      <source>Code may write</source>
      <translation>コードの書き込みを許可</translation>
    </message>
    <message>
      <source>Connection</source>
      <translation>接続</translation>
    </message>
    <message>
      <source>Declined</source>
      <translation>却下</translation>
    </message>
    <message>
      <source>Deletion</source>
      <translation>削除</translation>
    </message>
    <message>
      <source>Disk</source>
      <translation>ディスク</translation>
    </message>
    <message>
      <source>Download</source>
      <translation>ダウンロード</translation>
    </message>
    <message>
      <source>Emptied</source>
      <translation>空にしました</translation>
    </message>
    <message>
      <source>Extra folders allowed</source>
      <translation>追加フォルダーを許可</translation>
    </message>
    <message>
      <source>Extra folders barred</source>
      <translation>追加フォルダーを禁止</translation>
    </message>
    <message>
      <source>Failed</source>
      <translation>失敗</translation>
    </message>
    <message>
      <source>Finished</source>
      <translation>完了</translation>
    </message>
    <message>
      <source>Installed</source>
      <translation>インストール済み</translation>
    </message>
    <message>
      <source>Limit hit</source>
      <translation>上限に到達</translation>
    </message>
    <message>
      <source>Memory</source>
      <translation>メモリ</translation>
    </message>
    <message>
      <source>Out of memory</source>
      <translation>メモリ不足</translation>
    </message>
    <message>
      <source>Out of time</source>
      <translation>時間切れ</translation>
    </message>
    <message>
      <source>Output</source>
      <translation>出力</translation>
    </message>
    <message>
      <source>Packages</source>
      <translation>パッケージ</translation>
    </message>
    <message>
      <source>Persistent workspace</source>
      <translation>永続作業フォルダー</translation>
    </message>
    <message>
      <source>Privacy</source>
      <translation>プライバシー</translation>
    </message>
    <message>
      <source>Processes</source>
      <translation>プロセス</translation>
    </message>
    <message>
      <source>Processor time</source>
      <translation>プロセッサ時間</translation>
    </message>
    <message>
      <source>Profile</source>
      <translation>プロファイル</translation>
    </message>
    <message>
      <source>Refused</source>
      <translation>拒否</translation>
    </message>
    <message>
      <source>Removed</source>
      <translation>削除済み</translation>
    </message>
    <message>
      <source>Request</source>
      <translation>リクエスト</translation>
    </message>
    <message>
      <source>Schema-only mode off</source>
      <translation>スキーマのみモード：オフ</translation>
    </message>
    <message>
      <source>Schema-only mode on</source>
      <translation>スキーマのみモード：オン</translation>
    </message>
    <message>
      <source>Started</source>
      <translation>開始</translation>
    </message>
    <message>
      <source>Step</source>
      <translation>ステップ</translation>
    </message>
    <message>
      <source>Stopped</source>
      <translation>停止</translation>
    </message>
    <message>
      <source>Temporary workspace</source>
      <translation>一時作業フォルダー</translation>
    </message>
    <message>
      <source>Time</source>
      <translation>時間</translation>
    </message>
    <message>
      <source>Tool</source>
      <translation>ツール</translation>
    </message>
    <message>
      <source>Unreadable</source>
      <translation>読み取り不可</translation>
    </message>
    <message>
      <source>Where code runs</source>
      <translation>コードの実行場所</translation>
    </message>
    <message>
      <source>Workspace</source>
      <translation>作業フォルダー</translation>
    </message>
    <message>
      <source>Your code</source>
      <translation>あなたのコード</translation>
    </message>
  </context>
  <context>
    <name>Backend</name>
    <message>
      <source>Container</source>
      <translation>コンテナー</translation>
    </message>
    <message>
      <source>This computer</source>
      <translation>このコンピューター</translation>
    </message>
  </context>
  <context>
    <name>BlobStore</name>
    <message>
      <source>The stored output %1 could not be read: %2.</source>
      <translation>保存された出力 %1 を読み込めませんでした: %2。</translation>
    </message>
    <message>
      <source>The stored output %1 is damaged.</source>
      <translation>保存された出力 %1 が破損しています。</translation>
    </message>
    <message>
      <source>“%1” is not the name of a stored output.</source>
      <translation>「%1」は保存された出力の名前ではありません。</translation>
    </message>
  </context>
  <context>
    <name>Check</name>
    <message>
      <source>CPU limit</source>
      <translation>CPU の上限</translation>
    </message>
    <message>
      <source>Disk limit</source>
      <translation>ディスクの上限</translation>
    </message>
    <message>
      <source>Environment variables</source>
      <translation>環境変数</translation>
    </message>
    <message>
      <source>Extra folders</source>
      <translation>追加フォルダー</translation>
    </message>
    <message>
      <source>Installation</source>
      <translation>インストール状態</translation>
    </message>
    <message>
      <source>Memory limit</source>
      <translation>メモリの上限</translation>
    </message>
    <message>
      <source>Network</source>
      <translation>ネットワーク</translation>
    </message>
    <message>
      <source>Process limit</source>
      <translation>プロセスの上限</translation>
    </message>
    <message>
      <source>Python runtime</source>
      <translation>Python ランタイム</translation>
    </message>
    <message>
      <source>Reading files</source>
      <translation>ファイルの読み取り</translation>
    </message>
    <message>
      <source>Sandbox</source>
      <translation>サンドボックス</translation>
    </message>
    <message>
      <source>Time limit</source>
      <translation>時間の上限</translation>
    </message>
    <message>
      <source>Writing files</source>
      <translation>ファイルの書き込み</translation>
    </message>
  </context>
  <context>
    <name>CommandCall</name>
    <message>
      <source>There is no background command %1.</source>
      <translation>バックグラウンドコマンド %1 はありません。</translation>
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
オプション:
  -h, --help     このヘルプ、またはコマンドのヘルプを表示します。
  -v, --version  バージョンを表示します。

終了ステータス: 0 完了、1 処理の失敗、2 入力または使い方の誤り。
</translation>
    </message>
    <message>
      <source>%1 is missing.</source>
      <translation>%1 が指定されていません。</translation>
    </message>
    <message>
      <source>Ask Claude a question about your data.</source>
      <translation>データについて Claude に質問します。</translation>
    </message>
    <message>
      <source>Print the result as one JSON object.</source>
      <translation>結果を 1 つの JSON オブジェクトとして出力します。</translation>
    </message>
    <message>
      <source>Read a file and show how it was understood.</source>
      <translation>ファイルを読み込み、どう解釈したかを表示します。</translation>
    </message>
    <message>
      <source>Run a Python script as one step in the sandbox.</source>
      <translation>Python スクリプトを 1 つのステップとしてサンドボックスで実行します。</translation>
    </message>
    <message>
      <source>Run a recipe again, without Claude.</source>
      <translation>Claude を使わずにレシピを再実行します。</translation>
    </message>
    <message>
      <source>Run sandboxes for another computer, over ssh.</source>
      <translation>ssh 経由で、別のコンピューターのためにサンドボックスを実行します。</translation>
    </message>
    <message>
      <source>See “%1 --help”.</source>
      <translation>「%1 --help」を参照してください。</translation>
    </message>
    <message>
      <source>Serve the sandbox and its tools to MCP clients.</source>
      <translation>サンドボックスとそのツールを MCP クライアントに提供します。</translation>
    </message>
    <message>
      <source>Show this help.</source>
      <translation>このヘルプを表示します。</translation>
    </message>
    <message>
      <source>Show what a project has sent to Claude.</source>
      <translation>プロジェクトが Claude に送信した内容を表示します。</translation>
    </message>
    <message>
      <source>The option %1 is not known here.</source>
      <translation>オプション %1 はここでは使えません。</translation>
    </message>
    <message>
      <source>Try the Python runtime and the sandbox.</source>
      <translation>Python の実行環境とサンドボックスをテストします。</translation>
    </message>
    <message>
      <source>Usage: assay [FILE...]
       assay COMMAND [options]

With no command, opens the window with these files.

Commands:
</source>
      <translation>使い方: assay [ファイル...]
        assay コマンド [オプション]

コマンドを省くと、指定したファイルをウィンドウで開きます。

コマンド:
</translation>
    </message>
    <message>
      <source>Verify, list or export a project's audit log.</source>
      <translation>プロジェクトの監査ログを検証、一覧表示、エクスポートします。</translation>
    </message>
    <message>
      <source>Write a conversation or the report to a file.</source>
      <translation>会話またはレポートをファイルに書き出します。</translation>
    </message>
    <message>
      <source>“%1” cannot follow %2.</source>
      <translation>%2 の後に「%1」は指定できません。</translation>
    </message>
    <message>
      <source>“%1” is neither a command nor a file.</source>
      <translation>「%1」はコマンドでもファイルでもありません。</translation>
    </message>
    <message>
      <source>“%1” is one argument too many. Put quotes around one that has spaces.</source>
      <translation>引数「%1」が余分です。空白を含む引数は引用符で囲んでください。</translation>
    </message>
  </context>
  <context>
    <name>Comparison</name>
    <message>
      <source>Every step gave the same result.</source>
      <translation>すべてのステップで同じ結果になりました。</translation>
    </message>
    <message>
      <source>Steps with another result: %L1.</source>
      <translation>結果が異なるステップ：%L1 個。</translation>
    </message>
    <message>
      <source>The data is new.</source>
      <translation>新しいデータです。</translation>
    </message>
    <message>
      <source>The data is the same as in the recipe.</source>
      <translation>データはレシピと同じです。</translation>
    </message>
    <message>
      <source>Traced figures confirmed: %L1 of %L1.</source>
      <translation>確認できた追跡済みの数値：%L1 個中 %L1 個。</translation>
    </message>
    <message>
      <source>Traced figures that changed: %L1 of %L2.</source>
      <translation>変化した追跡済みの数値：%L2 個中 %L1 個。</translation>
    </message>
  </context>
  <context>
    <name>Connection</name>
    <message>
      <source>The endpoint cannot hold a user name, a password, “?” or “#”.</source>
      <translation>エンドポイントにユーザー名、パスワード、「?」、「#」は含められません。</translation>
    </message>
    <message>
      <source>The endpoint is not an address that starts with https:// or http://.</source>
      <translation>エンドポイントが https:// または http:// で始まるアドレスではありません。</translation>
    </message>
    <message>
      <source>The key and your data travel to %1 unencrypted. Use https:// unless you trust the network.</source>
      <translation>キーとデータは暗号化されずに %1 へ送信されます。信頼できるネットワークでない限り、https:// を使ってください。</translation>
    </message>
  </context>
  <context>
    <name>ConnectionAttempt</name>
    <message>
      <source>%1 is allowed, but could not be reached.</source>
      <translation>%1 は許可されていますが、接続できませんでした。</translation>
    </message>
    <message>
      <source>A connection to %1 was allowed.</source>
      <translation>%1 への接続を許可しました。</translation>
    </message>
    <message>
      <source>A connection to %1 was blocked, because it is not on the allowed list.</source>
      <translation>許可リストにないため、%1 への接続を遮断しました。</translation>
    </message>
    <message>
      <source>A connection to %1 was blocked, because it was not encrypted for that name.</source>
      <translation>その名前宛てに暗号化されていないため、%1 への接続を遮断しました。</translation>
    </message>
    <message>
      <source>A connection to %1 was blocked, because rebuilding variables never repeats a request. Run that step again yourself.</source>
      <translation>変数の再構築ではリクエストを繰り返さないため、%1 への接続を遮断しました。そのステップをご自身で再実行してください。</translation>
    </message>
    <message>
      <source>A connection to %1 was blocked, because that name leads to this computer or a private network.</source>
      <translation>このコンピューターまたはプライベートネットワークを指す名前のため、%1 への接続を遮断しました。</translation>
    </message>
    <message>
      <source>A connection to %1 was cut off, because the sandbox had sent too much.</source>
      <translation>サンドボックスの送信量が多すぎるため、%1 への接続を切断しました。</translation>
    </message>
    <message>
      <source>A connection was blocked, because it named no valid destination.</source>
      <translation>有効な宛先がないため、接続を遮断しました。</translation>
    </message>
    <message>
      <source>A connection was blocked, because too many were open at once.</source>
      <translation>同時接続が多すぎるため、接続を遮断しました。</translation>
    </message>
  </context>
  <context>
    <name>ContainerSettings</name>
    <message>
      <source>A file that was written in the container did not reach this computer.</source>
      <translation>コンテナー内で書き込んだファイルが、このコンピューターに届きませんでした。</translation>
    </message>
    <message>
      <source>Check that the engine is running and can reach the network.</source>
      <translation>エンジンが起動していて、ネットワークに接続できるか確認してください。</translation>
    </message>
    <message>
      <source>The image was not built (%1).</source>
      <translation>イメージをビルドできませんでした（%1）。</translation>
    </message>
    <message>
      <source>Use letters, digits and the signs . _ - / : and @.</source>
      <translation>英字、数字と記号 . _ - / : @ を使ってください。</translation>
    </message>
    <message>
      <source>Write each as --name=value, with one of these names: %1.</source>
      <translation>それぞれ --名前=値 の形で書き、次のいずれかの名前を使ってください：%1。</translation>
    </message>
    <message>
      <source>“%1” is not an engine option that Assay accepts.</source>
      <translation>「%1」は Assay で使えるエンジンのオプションではありません。</translation>
    </message>
    <message>
      <source>“%1” is not the name of an image.</source>
      <translation>「%1」はイメージ名ではありません。</translation>
    </message>
  </context>
  <context>
    <name>ContentWords</name>
    <message numerus="yes">
      <source>%Ln hidden column(s) left out.</source>
      <translation>
        <numerusform>隠している %Ln 列は除外されます。</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln result table(s) as shown: %1 in all.</source>
      <translation>
        <numerusform>結果テーブル %Ln 個（表示分）：合計 %1。</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln result table(s) at full length: %1 in all.</source>
      <translation>
        <numerusform>結果テーブル %Ln 個（全行）：合計 %1。</numerusform>
      </translation>
    </message>
    <message>
      <source>Every step that the results rest on, with its output.</source>
      <translation>結果の基になるすべてのステップとその出力。</translation>
    </message>
    <message>
      <source>Of the input files, only names, hashes and import notices.</source>
      <translation>入力ファイルについては、名前、ハッシュ、インポート時の注意のみ。</translation>
    </message>
    <message>
      <source>Parts left out because they are older than a hiding: %L1.</source>
      <translation>列を隠す前のものであるため除外した部分：%L1 件。</translation>
    </message>
    <message numerus="yes">
      <source>The whole table %1: %2, %Ln column(s).</source>
      <translation>
        <numerusform>テーブル %1 の全体：%2、%Ln 列。</numerusform>
      </translation>
    </message>
  </context>
  <context>
    <name>Credential</name>
    <message>
      <source>Copy the key again.</source>
      <translation>キーをもう一度コピーしてください。</translation>
    </message>
    <message>
      <source>The key holds a space, a line break or another character that no key has.</source>
      <translation>キーに空白や改行など、使われないはずの文字が含まれています。</translation>
    </message>
    <message>
      <source>The key is empty.</source>
      <translation>キーが空です。</translation>
    </message>
    <message>
      <source>The key is longer than %1 characters.</source>
      <translation>キーが %1 文字を超えています。</translation>
    </message>
  </context>
  <context>
    <name>DataArguments</name>
    <message>
      <source>--data needs a file or a folder.</source>
      <translation>--data にはファイルかフォルダーを指定してください。</translation>
    </message>
    <message>
      <source>--set must follow the --data that it is for.</source>
      <translation>--set は、対象の --data の後に指定してください。</translation>
    </message>
    <message>
      <source>--set takes KEY=VALUE, not “%1”.</source>
      <translation>--set には「%1」ではなく KEY=VALUE の形式で指定してください。</translation>
    </message>
  </context>
  <context>
    <name>Database</name>
    <message>
      <source>%1 is not an Assay project.</source>
      <translation>%1 は Assay のプロジェクトではありません。</translation>
    </message>
    <message>
      <source>%1 is not the database of an Assay project.</source>
      <translation>%1 は Assay プロジェクトのデータベースではありません。</translation>
    </message>
    <message>
      <source>%1 is read-only.</source>
      <translation>%1 は読み取り専用です。</translation>
    </message>
    <message>
      <source>Allow writing to it, or copy the project to a folder of your own.</source>
      <translation>書き込みを許可するか、プロジェクトをご自分のフォルダーにコピーしてください。</translation>
    </message>
    <message>
      <source>Check the disk and try again.</source>
      <translation>ディスクを確認して、もう一度お試しください。</translation>
    </message>
    <message>
      <source>Free some space and try again. Earlier work is safe.</source>
      <translation>空き容量を確保して、もう一度お試しください。これまでの作業は保存されています。</translation>
    </message>
    <message>
      <source>It was left as it is. Restore the project from a backup, or start a new one.</source>
      <translation>変更は加えていません。バックアップからプロジェクトを復元するか、新しく作成してください。</translation>
    </message>
    <message>
      <source>It was left as it is. Update Assay to open it.</source>
      <translation>変更は加えていません。開くには Assay を更新してください。</translation>
    </message>
    <message>
      <source>Qt's SQLite driver is not installed.</source>
      <translation>Qt の SQLite ドライバーがインストールされていません。</translation>
    </message>
    <message>
      <source>Reinstall Assay.</source>
      <translation>Assay を再インストールしてください。</translation>
    </message>
    <message>
      <source>The disk is full, so %1 could not be written.</source>
      <translation>ディスクがいっぱいのため、%1 を書き込めませんでした。</translation>
    </message>
    <message>
      <source>The disk would not read or write %1. It may be full, over a quota or disconnected.</source>
      <translation>%1 を読み書きできませんでした。ディスクがいっぱいか、割り当て容量を超えたか、接続が切れた可能性があります。</translation>
    </message>
    <message>
      <source>The project %1 was saved by a newer version of Assay.</source>
      <translation>プロジェクト %1 は新しいバージョンの Assay で保存されています。</translation>
    </message>
    <message>
      <source>The project could not be brought up to this version of Assay, and was left as it is. %1</source>
      <translation>プロジェクトをこのバージョンの Assay 用に変換できなかったため、変更は加えていません。%1</translation>
    </message>
    <message>
      <source>The project's database %1 failed: %2.</source>
      <translation>プロジェクトのデータベース %1 でエラーが発生しました: %2。</translation>
    </message>
    <message>
      <source>The project's database %1 is damaged (%2).</source>
      <translation>プロジェクトのデータベース %1 が破損しています（%2）。</translation>
    </message>
    <message>
      <source>a table cannot be read</source>
      <translation>読み込めないテーブルがあります</translation>
    </message>
    <message>
      <source>the file is empty</source>
      <translation>ファイルが空です</translation>
    </message>
  </context>
  <context>
    <name>Desk</name>
    <message>
      <source>Project notes can hold %1 characters, and these have %2.</source>
      <translation>プロジェクトのメモは %1 文字までですが、%2 文字あります。</translation>
    </message>
  </context>
  <context>
    <name>Desktop</name>
    <message>
      <source>Assay is already running, but does not answer.</source>
      <translation>Assay はすでに起動していますが、応答がありません。</translation>
    </message>
    <message>
      <source>There is no display to open the window on. “assay --help” lists the commands that need none.</source>
      <translation>ウィンドウを開くディスプレイがありません。ディスプレイが不要なコマンドは「assay --help」で確認できます。</translation>
    </message>
  </context>
  <context>
    <name>Doctor</name>
    <message>
      <source>No temporary folder could be made: %1</source>
      <translation>一時フォルダーを作成できませんでした: %1</translation>
    </message>
    <message>
      <source>The helper is %1, and Python is %2.</source>
      <translation>ヘルパーは %1、Python は %2 です。</translation>
    </message>
  </context>
  <context>
    <name>DoctorCommand</name>
    <message>
      <source>Choose restricted, standard, large or custom.</source>
      <translation>restricted、standard、large、custom から選んでください。</translation>
    </message>
    <message>
      <source>FAILED</source>
      <translation>失敗</translation>
    </message>
    <message>
      <source>Only local and container can be tested from here.</source>
      <translation>ここからテストできるのは local と container だけです。</translation>
    </message>
    <message>
      <source>The profile to test: restricted, standard, large or custom. Without it, that of new conversations.</source>
      <translation>テストするプロファイル：restricted、standard、large、custom。省略時は新しい会話のものです。</translation>
    </message>
    <message>
      <source>There is no profile named “%1”.</source>
      <translation>「%1」という名前のプロファイルはありません。</translation>
    </message>
    <message>
      <source>To test a server’s sandbox, run “assay doctor” on it.</source>
      <translation>サーバーのサンドボックスをテストするには、そのサーバーで「assay doctor」を実行してください。</translation>
    </message>
    <message>
      <source>Where to test it: local (default) or container.</source>
      <translation>テストする場所：local（既定）または container。</translation>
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
      <translation>%1（失敗したため、冒頭部分のみ反映）</translation>
    </message>
    <message>
      <source>Long tables left out: %1</source>
      <translation>省略した長い表: %1</translation>
    </message>
    <message>
      <source>Out of date: a step or a table that this rests on has changed since.</source>
      <translation>要更新：基になるステップまたはテーブルがその後変更されています。</translation>
    </message>
    <message>
      <source>This analysis also used commands or workspace files. A notebook, a script or a recipe repeats only its Python and SQL, and does not carry those files.</source>
      <translation>この分析では、コマンドや作業フォルダーのファイルも使われました。ノートブック、スクリプト、レシピで再現されるのは Python と SQL だけで、それらのファイルは含まれません。</translation>
    </message>
  </context>
  <context>
    <name>DocumentBuilder</name>
    <message>
      <source>Left out, because it may hold values of columns that were hidden afterwards.</source>
      <translation>後で隠した列の値を含む可能性があるため、除外しました。</translation>
    </message>
    <message>
      <source>Left out, because its conversation was deleted.</source>
      <translation>会話が削除されたため、除外しました。</translation>
    </message>
    <message>
      <source>Left out, because its step no longer shows it.</source>
      <translation>ステップに表示されなくなったため、除外しました。</translation>
    </message>
    <message>
      <source>Pin an answer, a table or a chart.</source>
      <translation>回答、テーブル、グラフをピン留めしてください。</translation>
    </message>
    <message>
      <source>The report is empty.</source>
      <translation>レポートは空です。</translation>
    </message>
  </context>
  <context>
    <name>DownloadAddress</name>
    <message>
      <source>%1 is not a public host with https on its usual port.</source>
      <translation>%1 は、通常のポートで https を使う公開ホストではありません。</translation>
    </message>
    <message>
      <source>A token for the host can be saved in Settings.</source>
      <translation>ホストのトークンは設定で保存できます。</translation>
    </message>
    <message>
      <source>An address may have at most %1 characters.</source>
      <translation>アドレスは %1 文字までです。</translation>
    </message>
    <message>
      <source>An address may not hold a login.</source>
      <translation>アドレスにログイン情報は含められません。</translation>
    </message>
    <message>
      <source>Give a whole one that begins with https://.</source>
      <translation>https:// で始まる完全なアドレスを指定してください。</translation>
    </message>
    <message>
      <source>It can be reached only if it is listed among the own hosts in Settings.</source>
      <translation>設定の「自分のホスト」に登録されている場合にのみ接続できます。</translation>
    </message>
    <message>
      <source>That is not a valid address.</source>
      <translation>有効なアドレスではありません。</translation>
    </message>
  </context>
  <context>
    <name>DownloadCall</name>
    <message>
      <source>Downloads are turned off in Settings.</source>
      <translation>ダウンロードは設定でオフになっています。</translation>
    </message>
    <message>
      <source>Nobody can approve a download on the command line.</source>
      <translation>コマンドラインではダウンロードを承認できません。</translation>
    </message>
    <message>
      <source>The Restricted profile allows no downloads.</source>
      <translation>制限付きプロファイルではダウンロードできません。</translation>
    </message>
    <message>
      <source>The server is asked for the branch %1.</source>
      <translation>サーバーにブランチ %1 を要求します。</translation>
    </message>
    <message>
      <source>The server sees the whole address. Up to %1 is saved to the workspace as %2.</source>
      <translation>サーバーにはアドレス全体が伝わります。最大 %1 が %2 として作業フォルダーに保存されます。</translation>
    </message>
    <message>
      <source>Your token for this host is sent with the request.</source>
      <translation>このホスト用のトークンがリクエストと一緒に送信されます。</translation>
    </message>
  </context>
  <context>
    <name>DownloadMessages</name>
    <message>
      <source>%1 answered with status %2.</source>
      <translation>%1 がステータス %2 を返しました。</translation>
    </message>
    <message>
      <source>%1 redirects the request again and again.</source>
      <translation>%1 がリクエストのリダイレクトを繰り返しています。</translation>
    </message>
    <message>
      <source>%1 redirects to an address that cannot be used.</source>
      <translation>%1 は使用できないアドレスにリダイレクトしています。</translation>
    </message>
    <message>
      <source>%1 sent nothing for %2, so nothing was kept.</source>
      <translation>%1 から %2間応答がなかったため、何も保存していません。</translation>
    </message>
    <message>
      <source>A download may reach only the host that was approved.</source>
      <translation>ダウンロードで接続できるのは、承認されたホストだけです。</translation>
    </message>
    <message>
      <source>Cancelled. Nothing was downloaded.</source>
      <translation>キャンセルしました。何もダウンロードされていません。</translation>
    </message>
    <message>
      <source>Check the address, and the host's token in Settings.</source>
      <translation>アドレスと、設定にあるホストのトークンを確認してください。</translation>
    </message>
    <message>
      <source>Check the address.</source>
      <translation>アドレスを確認してください。</translation>
    </message>
    <message>
      <source>Check the address. If it is private, save a token for the host in Settings.</source>
      <translation>アドレスを確認してください。非公開の場合は、設定でホストのトークンを保存してください。</translation>
    </message>
    <message>
      <source>Download an archive of the repository.</source>
      <translation>リポジトリのアーカイブをダウンロードしてください。</translation>
    </message>
    <message>
      <source>Free some space and try again.</source>
      <translation>空き容量を確保して、もう一度お試しください。</translation>
    </message>
    <message>
      <source>If you trust it, list it among the own hosts in Settings.</source>
      <translation>信頼できる場合は、設定の「自分のホスト」に登録してください。</translation>
    </message>
    <message>
      <source>If your organisation issued it, add the issuer to the system's certificates, or name its file in SSL_CERT_FILE.</source>
      <translation>所属する組織が発行した証明書の場合は、発行元をシステムの証明書に追加するか、そのファイルを SSL_CERT_FILE で指定してください。</translation>
    </message>
    <message>
      <source>Install it, or download an archive of the repository.</source>
      <translation>インストールするか、リポジトリのアーカイブをダウンロードしてください。</translation>
    </message>
    <message>
      <source>Nothing can be cloned on macOS, where a sandbox cannot start git.</source>
      <translation>macOS ではサンドボックスから git を起動できないため、クローンできません。</translation>
    </message>
    <message>
      <source>Nothing can be downloaded under reduced isolation, which is always offline.</source>
      <translation>簡易隔離は常にオフラインのため、ダウンロードできません。</translation>
    </message>
    <message>
      <source>The address redirects to another host, which needs an approval of its own: %1</source>
      <translation>このアドレスは別のホストにリダイレクトしており、あらためて承認が必要です：%1</translation>
    </message>
    <message>
      <source>The answer of %1 holds your token, so nothing was kept.</source>
      <translation>%1 の応答にトークンが含まれているため、何も保存していません。</translation>
    </message>
    <message>
      <source>The certificate of %1 is not trusted.</source>
      <translation>%1 の証明書は信頼されていません。</translation>
    </message>
    <message>
      <source>The disk is full.</source>
      <translation>ディスクがいっぱいです。</translation>
    </message>
    <message>
      <source>The download failed: %1</source>
      <translation>ダウンロードに失敗しました：%1</translation>
    </message>
    <message>
      <source>The download is larger than the limit of %1, so nothing was kept.</source>
      <translation>ダウンロードが上限の %1 を超えているため、何も保存していません。</translation>
    </message>
    <message>
      <source>The download was cut off, so nothing was kept.</source>
      <translation>ダウンロードが途中で切れたため、何も保存していません。</translation>
    </message>
    <message>
      <source>The download was stopped after %1.</source>
      <translation>ダウンロードは %1で停止されました。</translation>
    </message>
    <message>
      <source>The download was stopped, because it needed too much memory.</source>
      <translation>メモリの使用量が多すぎるため、ダウンロードを停止しました。</translation>
    </message>
    <message>
      <source>The repository has more than the limit of %1 files and folders, so nothing was kept.</source>
      <translation>リポジトリのファイルとフォルダーが上限の %1 個を超えているため、何も保存していません。</translation>
    </message>
    <message>
      <source>The repository has no branch or tag named %1.</source>
      <translation>リポジトリに %1 という名前のブランチやタグはありません。</translation>
    </message>
    <message>
      <source>The repository is empty, or has no default branch.</source>
      <translation>リポジトリが空か、既定のブランチがありません。</translation>
    </message>
    <message>
      <source>There is no git repository at that address.</source>
      <translation>そのアドレスに git リポジトリはありません。</translation>
    </message>
    <message>
      <source>Try again later.</source>
      <translation>後でもう一度お試しください。</translation>
    </message>
    <message>
      <source>git is not installed on this computer.</source>
      <translation>このコンピューターに git がインストールされていません。</translation>
    </message>
  </context>
  <context>
    <name>DownloadRequest</name>
    <message>
      <source>Give one of at most %1 bytes, with no folder and no dot or hyphen at its start.</source>
      <translation>フォルダーを含まず、先頭がドットやハイフンでない %1 バイト以内の名前を指定してください。</translation>
    </message>
    <message>
      <source>That is not the name of a branch or a tag.</source>
      <translation>ブランチ名やタグ名として正しくありません。</translation>
    </message>
    <message>
      <source>That name cannot be used in the workspace.</source>
      <translation>その名前は作業フォルダーでは使えません。</translation>
    </message>
    <message>
      <source>The address of a repository may not have a query.</source>
      <translation>リポジトリのアドレスにクエリは付けられません。</translation>
    </message>
  </context>
  <context>
    <name>DownloadStaging</name>
    <message>
      <source>The download could not be put in the workspace: %1.</source>
      <translation>ダウンロードを作業フォルダーに保存できませんでした：%1。</translation>
    </message>
    <message>
      <source>The download left something other than plain files, so nothing was kept.</source>
      <translation>ダウンロードに通常のファイル以外のものが含まれていたため、何も保存していません。</translation>
    </message>
  </context>
  <context>
    <name>ExportCommand</name>
    <message>
      <source>--%1 applies only to a recipe.</source>
      <translation>--%1 はレシピにのみ使えます。</translation>
    </message>
    <message>
      <source>--%1 is missing.</source>
      <translation>--%1 がありません。</translation>
    </message>
    <message>
      <source>--brief applies only to a PDF.</source>
      <translation>--brief は PDF にのみ使えます。</translation>
    </message>
    <message>
      <source>--no-code does not apply to a notebook, a script or a recipe.</source>
      <translation>--no-code はノートブック、スクリプト、レシピには使えません。</translation>
    </message>
    <message>
      <source>Export the project's report in place of the conversation.</source>
      <translation>会話の代わりにプロジェクトのレポートをエクスポートします。</translation>
    </message>
    <message>
      <source>Include hidden columns, and all that is older than their hiding.</source>
      <translation>隠した列と、隠す前のすべての内容を含めます。</translation>
    </message>
    <message>
      <source>Leave the steps' code out.</source>
      <translation>ステップのコードを含めません。</translation>
    </message>
    <message>
      <source>Parts left out because they are older than a hiding: %L1. --include-hidden includes them.</source>
      <translation>列を隠す前のものであるため除外した部分：%L1 件。--include-hidden で含められます。</translation>
    </message>
    <message>
      <source>Put only the text, charts and short tables into the PDF.</source>
      <translation>PDF には本文、グラフ、短い表だけを含めます。</translation>
    </message>
    <message>
      <source>Put the tables into the recipe.</source>
      <translation>テーブルをレシピに含めます。</translation>
    </message>
    <message>
      <source>The file to write. Its ending picks the format: html, pdf, xlsx, ipynb, py, assay, csv or parquet.</source>
      <translation>書き出すファイル。拡張子で形式が決まります：html、pdf、xlsx、ipynb、py、assay、csv、parquet。</translation>
    </message>
    <message>
      <source>The project whose latest conversation to export.</source>
      <translation>最新の会話をエクスポートするプロジェクト。</translation>
    </message>
    <message>
      <source>There is no project in %1.</source>
      <translation>%1 にプロジェクトはありません。</translation>
    </message>
  </context>
  <context>
    <name>ExportWording</name>
    <message>
      <source>%1 could not be written: %2</source>
      <translation>%1 を書き込めませんでした：%2</translation>
    </message>
    <message>
      <source>%1 was not written, because a stored table is damaged.</source>
      <translation>保存済みのテーブルが破損しているため、%1 は書き出されませんでした。</translation>
    </message>
    <message>
      <source>An Excel sheet holds at most %1 columns.</source>
      <translation>Excel のシートは %1 列までです。</translation>
    </message>
    <message>
      <source>Assay writes at most %1 sheets to a workbook.</source>
      <translation>Assay が 1 つのブックに書き出せるシートは %1 枚までです。</translation>
    </message>
    <message>
      <source>Export fewer tables and charts, or fewer rows.</source>
      <translation>テーブルやグラフ、または行を減らしてください。</translation>
    </message>
    <message>
      <source>Export the table as CSV or Parquet.</source>
      <translation>テーブルを CSV または Parquet でエクスポートしてください。</translation>
    </message>
    <message>
      <source>Free some space and try again.</source>
      <translation>空き容量を確保して、もう一度お試しください。</translation>
    </message>
    <message>
      <source>Printed lines left out: %1.</source>
      <translation>省略した出力行：%1 行。</translation>
    </message>
    <message>
      <source>Rows that continue on further sheets, because one holds 1,048,575: %1.</source>
      <translation>1 シートは 1,048,575 行までのため、後続のシートに続く行：%1 行。</translation>
    </message>
    <message>
      <source>Run its step again, or add its file again.</source>
      <translation>そのステップを再実行するか、ファイルを追加し直してください。</translation>
    </message>
    <message>
      <source>Texts cut at Excel’s limit of 32,767 characters: %1.</source>
      <translation>Excel の上限 32,767 文字で切り詰めたテキスト：%1 件。</translation>
    </message>
    <message>
      <source>Texts that got an apostrophe in front, so that no spreadsheet runs them as formulas: %1.</source>
      <translation>表計算ソフトで数式として実行されないよう、先頭にアポストロフィを付けたテキスト：%1 件。</translation>
    </message>
    <message>
      <source>The disk became full while %1 was being written.</source>
      <translation>%1 の書き込み中にディスクがいっぱいになりました。</translation>
    </message>
    <message>
      <source>The table was not kept at full length. Rows written: %1.</source>
      <translation>テーブルは全行が保持されていませんでした。書き出した行：%1 行。</translation>
    </message>
    <message>
      <source>Values written as text, because Excel holds no infinity, no more than 15 digits and no date before March 1900: %1.</source>
      <translation>Excel は無限大、15 桁を超える数、1900 年 3 月より前の日付を扱えないため、テキストとして書き出した値：%1 件。</translation>
    </message>
  </context>
  <context>
    <name>ExportWords</name>
    <message>
      <source>No step shows a table, so there is none to export.</source>
      <translation>テーブルを表示するステップがないため、エクスポートできません。</translation>
    </message>
    <message>
      <source>Open it in the grid, and export it from there.</source>
      <translation>グリッドで開いて、そこからエクスポートしてください。</translation>
    </message>
    <message>
      <source>The ending of %1 names no format.</source>
      <translation>%1 の拡張子に対応する形式がありません。</translation>
    </message>
    <message>
      <source>The last table was not kept at full length.</source>
      <translation>最後のテーブルは全行が保持されていません。</translation>
    </message>
    <message>
      <source>Use one of these: %1.</source>
      <translation>次のいずれかを使ってください：%1。</translation>
    </message>
  </context>
  <context>
    <name>FetchProgress</name>
    <message>
      <source>Asking the package index…</source>
      <translation>パッケージインデックスに問い合わせ中…</translation>
    </message>
    <message>
      <source>Downloading %1…</source>
      <translation>%1 をダウンロード中…</translation>
    </message>
    <message>
      <source>Downloading %1… %2 so far</source>
      <translation>%1 をダウンロード中… 現在 %2</translation>
    </message>
    <message>
      <source>Preparing…</source>
      <translation>準備中…</translation>
    </message>
    <message>
      <source>Unpacking…</source>
      <translation>展開中…</translation>
    </message>
  </context>
  <context>
    <name>FetcherMessages</name>
    <message>
      <source>%1 could not be reached.</source>
      <translation>%1 に接続できませんでした。</translation>
    </message>
    <message>
      <source>%1 was not installed, because a module named %2 is already here.</source>
      <translation>%2 というモジュールがすでにあるため、%1 はインストールされませんでした。</translation>
    </message>
    <message>
      <source>A download did not match its checksum, so nothing was installed.</source>
      <translation>ダウンロードがチェックサムと一致しなかったため、何もインストールされませんでした。</translation>
    </message>
    <message>
      <source>An install may reach only the package index and its file host.</source>
      <translation>インストールで接続できるのは、パッケージインデックスとそのファイルホストだけです。</translation>
    </message>
    <message>
      <source>Ask for a version that works with it.</source>
      <translation>それと両立するバージョンを指定してください。</translation>
    </message>
    <message>
      <source>Assay installs only wheels, because other packages run code as they install.</source>
      <translation>ほかの形式はインストール時にコードを実行するため、Assay は wheel だけをインストールします。</translation>
    </message>
    <message>
      <source>Check its spelling.</source>
      <translation>つづりを確認してください。</translation>
    </message>
    <message>
      <source>Check pip's configuration, which “pip config debug” shows.</source>
      <translation>「pip config debug」で表示される pip の設定を確認してください。</translation>
    </message>
    <message>
      <source>Check your connection and try again.</source>
      <translation>接続を確認して、もう一度お試しください。</translation>
    </message>
    <message>
      <source>Free some space and try again.</source>
      <translation>空き容量を確保して、もう一度お試しください。</translation>
    </message>
    <message>
      <source>Nothing can be installed under reduced isolation, which is always offline.</source>
      <translation>簡易隔離は常にオフラインのため、何もインストールできません。</translation>
    </message>
    <message>
      <source>That would replace %1, which is already installed.</source>
      <translation>インストール済みの %1 を置き換えることになります。</translation>
    </message>
    <message>
      <source>The Python runtime lacks pip.</source>
      <translation>Python ランタイムに pip がありません。</translation>
    </message>
    <message>
      <source>The certificate of the package index %1 is not trusted.</source>
      <translation>パッケージインデックス %1 の証明書は信頼されていません。</translation>
    </message>
    <message>
      <source>The certificates in %1 could not be read.</source>
      <translation>%1 の証明書を読み取れませんでした。</translation>
    </message>
    <message>
      <source>The disk is full.</source>
      <translation>ディスクがいっぱいです。</translation>
    </message>
    <message>
      <source>The install failed: %1</source>
      <translation>インストールに失敗しました：%1</translation>
    </message>
    <message>
      <source>The install was stopped after an hour.</source>
      <translation>1 時間が経過したため、インストールを停止しました。</translation>
    </message>
    <message>
      <source>The install was stopped, because it needed too much memory.</source>
      <translation>メモリを使いすぎたため、インストールを停止しました。</translation>
    </message>
    <message>
      <source>The install was stopped, because it took more than %1 of disk.</source>
      <translation>ディスクを %1 より多く使用したため、インストールを停止しました。</translation>
    </message>
    <message>
      <source>The package index %1 answered with error %2.</source>
      <translation>パッケージインデックス %1 がエラー %2 を返しました。</translation>
    </message>
    <message>
      <source>The package index %1 refused your login.</source>
      <translation>パッケージインデックス %1 がログインを拒否しました。</translation>
    </message>
    <message>
      <source>The package index has no package named %1.</source>
      <translation>パッケージインデックスに %1 というパッケージはありません。</translation>
    </message>
    <message>
      <source>The package index has no wheel of %1 for this computer.</source>
      <translation>パッケージインデックスに、このコンピューター用の %1 の wheel がありません。</translation>
    </message>
    <message>
      <source>These packages need versions that conflict with each other.</source>
      <translation>これらのパッケージが必要とするバージョンは互いに競合します。</translation>
    </message>
    <message>
      <source>Try again later.</source>
      <translation>後でもう一度お試しください。</translation>
    </message>
    <message>
      <source>pip is set to use no package index.</source>
      <translation>pip はパッケージインデックスを使わない設定になっています。</translation>
    </message>
    <message>
      <source>pip's configuration could not be read.</source>
      <translation>pip の設定を読み取れませんでした。</translation>
    </message>
    <message>
      <source>pip's package index %1 is not an http or https address.</source>
      <translation>pip のパッケージインデックス %1 は http または https のアドレスではありません。</translation>
    </message>
  </context>
  <context>
    <name>FigureWords</name>
    <message>
      <source>Line %1</source>
      <translation>%1 行目</translation>
    </message>
    <message>
      <source>Not computed by any step: %1</source>
      <translation>どのステップでも計算されていません：%1</translation>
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
      <translation>%1 行目</translation>
    </message>
    <message>
      <source>Row warning</source>
      <translation>行の警告</translation>
    </message>
    <message>
      <source>Step %1</source>
      <translation>ステップ %1</translation>
    </message>
    <message>
      <source>Step %1: %2</source>
      <translation>ステップ %1：%2</translation>
    </message>
  </context>
  <context>
    <name>FileContent</name>
    <message>
      <source>%1 × %2 pixels</source>
      <translation>%1 × %2 ピクセル</translation>
    </message>
    <message>
      <source>Assay follows no link in a workspace.</source>
      <translation>Assay は作業フォルダー内のリンクをたどりません。</translation>
    </message>
    <message>
      <source>Folder</source>
      <translation>フォルダー</translation>
    </message>
    <message>
      <source>Link</source>
      <translation>リンク</translation>
    </message>
    <message>
      <source>No preview</source>
      <translation>プレビューなし</translation>
    </message>
    <message>
      <source>The first %1 are shown.</source>
      <translation>先頭の %1 を表示しています。</translation>
    </message>
    <message>
      <source>There is no preview of this kind of file. Save a copy to open it.</source>
      <translation>この種類のファイルはプレビューできません。開くにはコピーを保存してください。</translation>
    </message>
    <message>
      <source>This file is empty</source>
      <translation>このファイルは空です</translation>
    </message>
    <message>
      <source>This is not a regular file, or its name is not valid text.</source>
      <translation>通常のファイルではないか、名前が有効なテキストではありません。</translation>
    </message>
    <message>
      <source>This picture is damaged, or is over the limit of %1 or %2 million pixels.</source>
      <translation>この画像は破損しているか、上限の %1 または %2 メガピクセルを超えています。</translation>
    </message>
  </context>
  <context>
    <name>FileItem</name>
    <message>
      <source>Link</source>
      <translation>リンク</translation>
    </message>
    <message>
      <source>No files</source>
      <translation>ファイルなし</translation>
    </message>
    <message>
      <source>Only %1 entries are listed.</source>
      <translation>%1 件のみ表示しています。</translation>
    </message>
    <message>
      <source>Reading…</source>
      <translation>読み込み中…</translation>
    </message>
    <message>
      <source>Trash, which code can read</source>
      <translation>ゴミ箱（コードから読み取り可能）</translation>
    </message>
  </context>
  <context>
    <name>FileTypes</name>
    <message>
      <source>Compressed files</source>
      <translation>圧縮ファイル</translation>
    </message>
    <message>
      <source>JSON files</source>
      <translation>JSON ファイル</translation>
    </message>
    <message>
      <source>Parquet and Arrow files</source>
      <translation>Parquet と Arrow のファイル</translation>
    </message>
    <message>
      <source>SQLite databases</source>
      <translation>SQLite データベース</translation>
    </message>
    <message>
      <source>Text tables</source>
      <translation>テキスト形式のテーブル</translation>
    </message>
    <message>
      <source>Workbooks</source>
      <translation>ブック</translation>
    </message>
  </context>
  <context>
    <name>Files</name>
    <message>
      <source>%1 could not be moved to the trash, so nothing was deleted.</source>
      <translation>%1 をゴミ箱に移動できなかったため、何も削除していません。</translation>
    </message>
    <message>
      <source>%1 could not be written: %2.</source>
      <translation>%1 を書き込めませんでした: %2。</translation>
    </message>
    <message>
      <source>Check that its disk has a trash that you may write to, and free space.</source>
      <translation>ディスクに書き込み可能なゴミ箱と空き容量があるか確認してください。</translation>
    </message>
  </context>
  <context>
    <name>Fingerprint</name>
    <message>
      <source>%1 could not be copied to the project: %2.</source>
      <translation>%1 をプロジェクトにコピーできませんでした: %2。</translation>
    </message>
  </context>
  <context>
    <name>FitWords</name>
    <message>
      <source>%1 lacks the column “%2”.</source>
      <translation>%1 に列「%2」がありません。</translation>
    </message>
    <message>
      <source>In %1, the column “%2” has the type %3 and not %4.</source>
      <translation>%1 の列「%2」の型は %4 ではなく %3 です。</translation>
    </message>
    <message>
      <source>The file for %1 has no column “%2”.</source>
      <translation>%1 のファイルに列「%2」はありません。</translation>
    </message>
    <message>
      <source>The recipe expects no column “%1” in %2.</source>
      <translation>レシピは %2 に列「%1」を想定していません。</translation>
    </message>
    <message>
      <source>“%1” cannot stand for two columns.</source>
      <translation>「%1」を 2 つの列に割り当てることはできません。</translation>
    </message>
  </context>
  <context>
    <name>FormatWording</name>
    <message>
      <source>%1 gave different values each time it was read.</source>
      <translation>%1 は読み込むたびに値が変わりました。</translation>
    </message>
    <message>
      <source>%1 has more than %2 layers of packing.</source>
      <translation>%1 は圧縮の入れ子が %2 段を超えています。</translation>
    </message>
    <message>
      <source>%1 has no sheet, table or file named “%2”.</source>
      <translation>%1 には「%2」という名前のシート、テーブル、ファイルはありません。</translation>
    </message>
    <message>
      <source>%1 holds %2 files; the limit is %3.</source>
      <translation>%1 には %2 個のファイルがあります。上限は %3 個です。</translation>
    </message>
    <message>
      <source>%1 holds more than %2 of JSON that is not a list of records.</source>
      <translation>%1 には、レコードのリストではない JSON が %2 を超えて含まれています。</translation>
    </message>
    <message>
      <source>%1 holds no table.</source>
      <translation>%1 にはテーブルがありません。</translation>
    </message>
    <message>
      <source>%1 is damaged or incomplete (%2: %3).</source>
      <translation>%1 は破損しているか不完全です（%2: %3）。</translation>
    </message>
    <message>
      <source>%1 is in the %2 format, which Assay does not read.</source>
      <translation>%1 は %2 形式で、Assay では読み込めません。</translation>
    </message>
    <message>
      <source>%1 is protected by a password.</source>
      <translation>%1 はパスワードで保護されています。</translation>
    </message>
    <message>
      <source>%1 unpacks to more than %2, the limit for a file of its size.</source>
      <translation>%1 は展開すると、このサイズのファイルの上限である %2 を超えます。</translation>
    </message>
    <message>
      <source>A sheet of %1 spans more than the limit of %2 cells.</source>
      <translation>%1 に、範囲が上限の %2 セルを超えるシートがあります。</translation>
    </message>
    <message>
      <source>A view in %1 gave no rows for %2 seconds.</source>
      <translation>%1 のビューが %2 秒間、行を返しませんでした。</translation>
    </message>
    <message>
      <source>A view in %1 has more than the limit of %2 rows.</source>
      <translation>%1 に、上限の %2 行を超えるビューがあります。</translation>
    </message>
    <message>
      <source>Any cells with an error such as #N/A were read as missing.</source>
      <translation>#N/A などのエラーがあるセルは、すべて欠損値として読み込みました。</translation>
    </message>
    <message>
      <source>Binary values in %1 are written as hexadecimal text.</source>
      <translation>%1 のバイナリ値は 16 進数のテキストで表しています。</translation>
    </message>
    <message>
      <source>Cells with an error such as %1 were read as missing: %2 in all.</source>
      <translation>%1 などのエラーがあるセルは欠損値として読み込みました（計 %2 個）。</translation>
    </message>
    <message>
      <source>Choose its encoding in the import options, or save it as UTF-8.</source>
      <translation>インポートのオプションで文字コードを選ぶか、UTF-8 で保存してください。</translation>
    </message>
    <message>
      <source>Copy, download or export it again.</source>
      <translation>もう一度コピー、ダウンロード、またはエクスポートしてください。</translation>
    </message>
    <message>
      <source>Delete any stray cells far from the table, or save it as CSV.</source>
      <translation>テーブルから遠く離れた不要なセルを削除するか、CSV で保存してください。</translation>
    </message>
    <message>
      <source>Export it as JSON Lines, or as an array with one object for each row.</source>
      <translation>JSON Lines か、1 行を 1 オブジェクトとする配列でエクスポートしてください。</translation>
    </message>
    <message>
      <source>Files that hold no table were left out: %1.</source>
      <translation>テーブルを含まないファイルは省きました: %1。</translation>
    </message>
    <message>
      <source>Files with different columns were left out: %1.</source>
      <translation>列が異なるファイルは省きました: %1。</translation>
    </message>
    <message>
      <source>Formulas without a saved result were read as missing: %1 in all. To calculate them, open the workbook and save it.</source>
      <translation>結果が保存されていない数式は欠損値として読み込みました（計 %1 個）。計算するには、ブックを開いて保存してください。</translation>
    </message>
    <message>
      <source>Further notices on single files are not shown: %1.</source>
      <translation>個々のファイルに関する残り %1 件の注意は表示していません。</translation>
    </message>
    <message>
      <source>Give a name such as utf-8, utf-16-le, windows-1251 or shift_jis.</source>
      <translation>utf-8、utf-16-le、windows-1251、shift_jis などの名前を指定してください。</translation>
    </message>
    <message>
      <source>It holds %1.</source>
      <translation>含まれているのは %1 です。</translation>
    </message>
    <message>
      <source>Labels in merged cells were repeated in each of their rows.</source>
      <translation>結合セルのラベルは、その範囲の各行に繰り返し入れました。</translation>
    </message>
    <message>
      <source>Line %1 of %2 is not valid %3 text.</source>
      <translation>%2 の %1 行目は有効な %3 テキストではありません。</translation>
    </message>
    <message>
      <source>Line %1 of %2 is not valid JSON.</source>
      <translation>%2 の %1 行目は有効な JSON ではありません。</translation>
    </message>
    <message>
      <source>Lines that are not complete JSON records were set aside: %1 in all, starting with line %2.</source>
      <translation>完全な JSON レコードではない行を除外しました（計 %1 行、最初は %2 行目）。</translation>
    </message>
    <message>
      <source>NaN in %1 was read as missing.</source>
      <translation>%1 の NaN は欠損値として読み込みました。</translation>
    </message>
    <message>
      <source>Numbers stored as text in %1 were read as numbers.</source>
      <translation>%1 にテキストとして保存されていた数値は、数値として読み込みました。</translation>
    </message>
    <message>
      <source>Save a copy without the password and add that.</source>
      <translation>パスワードなしのコピーを保存してから追加してください。</translation>
    </message>
    <message>
      <source>Save the table as CSV and add that.</source>
      <translation>テーブルを CSV で保存してから追加してください。</translation>
    </message>
    <message>
      <source>Some objects repeat %1. Each further value has a numbered column of its own.</source>
      <translation>一部のオブジェクトで %1 が重複しています。2 つ目以降の値は、それぞれ番号付きの列に入れました。</translation>
    </message>
    <message>
      <source>The JSON in %1 breaks off at line %2.</source>
      <translation>%1 の JSON は %2 行目で途切れています。</translation>
    </message>
    <message>
      <source>The column “%1” was kept as text because of “%2” in row %3.</source>
      <translation>%3 行目に「%2」があるため、列「%1」はテキストのまま残しました。</translation>
    </message>
    <message>
      <source>The file is not UTF-8, so it was read as %1. Check that its letters look right.</source>
      <translation>ファイルが UTF-8 ではないため、%1 として読み込みました。文字化けがないか確認してください。</translation>
    </message>
    <message>
      <source>The file mixes UTF-8 with another encoding, first in line %1. Those cells were read as %2. Check that their letters look right.</source>
      <translation>ファイルに UTF-8 と別の文字コードが混在しています（最初は %1 行目）。該当するセルは %2 として読み込みました。文字化けしていないか確認してください。</translation>
    </message>
    <message>
      <source>The files differ in their columns: the rows from %1 have no values for %2.</source>
      <translation>ファイルによって列が異なります。%1 の行には %2 の値がありません。</translation>
    </message>
    <message>
      <source>The files disagree on the type of %1, so all values are text.</source>
      <translation>%1 の型がファイルによって異なるため、値はすべてテキストにしました。</translation>
    </message>
    <message>
      <source>The first is %1.</source>
      <translation>最初のセルは %1 です。</translation>
    </message>
    <message>
      <source>The option “%1” does not apply to %2.</source>
      <translation>オプション「%1」は %2 には使えません。</translation>
    </message>
    <message>
      <source>The options are: %1.</source>
      <translation>使えるオプション: %1。</translation>
    </message>
    <message>
      <source>The rows were taken from “%1”, leaving out %2.</source>
      <translation>行は「%1」から取得し、%2 は省きました。</translation>
    </message>
    <message>
      <source>The sheet “%1” of %2 is empty.</source>
      <translation>%2 のシート「%1」は空です。</translation>
    </message>
    <message>
      <source>The sheets of %1 take more than the limit of %2.</source>
      <translation>%1 のシートが上限の %2 を超えています。</translation>
    </message>
    <message>
      <source>Unpack it and add the files inside.</source>
      <translation>展開して、中のファイルを追加してください。</translation>
    </message>
    <message>
      <source>Wait until it has been written, or add a copy.</source>
      <translation>書き込みが終わるまで待つか、コピーを追加してください。</translation>
    </message>
    <message>
      <source>“%1” in row %2 of %3 does not fit the type chosen for the column “%4”.</source>
      <translation>%3 の %2 行目の「%1」は、列「%4」に選んだ型に合いません。</translation>
    </message>
    <message>
      <source>“%1” is not a known encoding.</source>
      <translation>「%1」は不明な文字コードです。</translation>
    </message>
    <message>
      <source>“%1” is not an import option.</source>
      <translation>「%1」はインポートのオプションではありません。</translation>
    </message>
    <message>
      <source>“%1” was read. The file also holds %2.</source>
      <translation>「%1」を読み込みました。ファイルには %2 も含まれています。</translation>
    </message>
  </context>
  <context>
    <name>Gate</name>
    <message>
      <source>The price of %1 is unknown, so your spending cap cannot be kept. Choose another model, or remove the cap.</source>
      <translation>%1 の料金が不明なため、費用の上限を守れません。別のモデルを選ぶか、上限を解除してください。</translation>
    </message>
    <message>
      <source>This conversation has cost %1, which reaches your spending cap. Raise the cap to go on.</source>
      <translation>この会話の費用が %1 になり、上限に達しました。続けるには上限を引き上げてください。</translation>
    </message>
  </context>
  <context>
    <name>Help</name>
    <message>
      <source>A desktop data analyst. It is free software under the GNU General Public License, version 3, and comes with no warranty.</source>
      <translation>デスクトップで動くデータアナリストです。GNU 一般公衆ライセンス バージョン 3 に基づくフリーソフトウェアで、保証はありません。</translation>
    </message>
    <message>
      <source>About Assay</source>
      <translation>Assay について</translation>
    </message>
    <message>
      <source>Assay %1</source>
      <translation>Assay %1</translation>
    </message>
    <message>
      <source>Close</source>
      <translation>閉じる</translation>
    </message>
    <message>
      <source>Complete a table or column name</source>
      <translation>テーブル名や列名を補完</translation>
    </message>
    <message>
      <source>Keyboard shortcuts</source>
      <translation>キーボードショートカット</translation>
    </message>
    <message>
      <source>Licence</source>
      <translation>ライセンス</translation>
    </message>
    <message>
      <source>New line</source>
      <translation>改行</translation>
    </message>
    <message>
      <source>Other licences</source>
      <translation>その他のライセンス</translation>
    </message>
    <message>
      <source>Run an edited step</source>
      <translation>編集したステップを実行</translation>
    </message>
    <message>
      <source>Send or run</source>
      <translation>送信または実行</translation>
    </message>
    <message>
      <source>Stop, or leave an editor</source>
      <translation>停止、またはエディターから抜ける</translation>
    </message>
    <message>
      <source>This copy was built from source. Its libraries' licences are with your system's packages, and those of the Python packages are in build/runtime.</source>
      <translation>この Assay はソースからビルドされています。ライブラリのライセンスはシステムのパッケージに、Python パッケージのライセンスは build/runtime にあります。</translation>
    </message>
    <message>
      <source>Versions</source>
      <translation>バージョン</translation>
    </message>
    <message>
      <source>Versions and licences</source>
      <translation>バージョンとライセンス</translation>
    </message>
    <message>
      <source>While writing</source>
      <translation>入力中</translation>
    </message>
  </context>
  <context>
    <name>HtmlWriter</name>
    <message>
      <source>%1 is traced to a result</source>
      <translation>%1 は結果まで追跡済みです</translation>
    </message>
    <message>
      <source>Close</source>
      <translation>閉じる</translation>
    </message>
    <message>
      <source>Code of %1</source>
      <translation>%1 のコード</translation>
    </message>
    <message>
      <source>Figure</source>
      <translation>数値</translation>
    </message>
    <message>
      <source>Input: %1</source>
      <translation>入力：%1</translation>
    </message>
    <message>
      <source>Method</source>
      <translation>方法</translation>
    </message>
    <message>
      <source>Not computed</source>
      <translation>未計算</translation>
    </message>
    <message>
      <source>Place</source>
      <translation>場所</translation>
    </message>
    <message>
      <source>Result</source>
      <translation>結果</translation>
    </message>
    <message>
      <source>Rows shown: %L1 of %L2. Columns shown: %L3 of %L4.</source>
      <translation>表示行数：%L2 行中 %L1 行。表示列数：%L4 列中 %L3 列。</translation>
    </message>
    <message>
      <source>Step</source>
      <translation>ステップ</translation>
    </message>
    <message>
      <source>Traced figures</source>
      <translation>追跡済みの数値</translation>
    </message>
  </context>
  <context>
    <name>ImportCommand</name>
    <message numerus="yes">
      <source>%1: %2, %Ln column(s)</source>
      <translation>
        <numerusform>%1: %2、%Ln 列</numerusform>
      </translation>
    </message>
    <message>
      <source>--rows takes a whole number from 0 to %1.</source>
      <translation>--rows には 0 から %1 までの整数を指定してください。</translation>
    </message>
    <message>
      <source>Notice: %1</source>
      <translation>注意: %1</translation>
    </message>
    <message>
      <source>Override a guess. Repeatable. The keys: %1.</source>
      <translation>自動判定を上書きします。複数指定できます。キー: %1。</translation>
    </message>
    <message>
      <source>Set aside: %1</source>
      <translation>除外: %1</translation>
    </message>
    <message>
      <source>Show the first N rows (default: 20).</source>
      <translation>先頭の N 行を表示します（既定: 20）。</translation>
    </message>
    <message>
      <source>The file to read. A folder, or several files, become one table.</source>
      <translation>読み込むファイル。フォルダーや複数のファイルは 1 つのテーブルになります。</translation>
    </message>
  </context>
  <context>
    <name>ImportWording</name>
    <message numerus="yes">
      <source>%1 and %n more: %2</source>
      <translation>
        <numerusform>%1 ほか %n 件: %2</numerusform>
      </translation>
    </message>
    <message>
      <source>%1 could not be read: %2</source>
      <translation>%1 を読み込めませんでした: %2</translation>
    </message>
    <message>
      <source>%1 holds binary data, not text.</source>
      <translation>%1 の内容はテキストではなくバイナリデータです。</translation>
    </message>
    <message>
      <source>%1 is empty.</source>
      <translation>%1 は空です。</translation>
    </message>
    <message>
      <source>%1: %2</source>
      <translation>%1: %2</translation>
    </message>
    <message>
      <source>Ask for fewer rows.</source>
      <translation>行数を減らしてください。</translation>
    </message>
    <message>
      <source>At most %1 cells can be shown at once.</source>
      <translation>一度に表示できるセルは %1 個までです。</translation>
    </message>
    <message>
      <source>Free some space and try again.</source>
      <translation>空き容量を確保して、もう一度お試しください。</translation>
    </message>
    <message>
      <source>Remove it and add its file again.</source>
      <translation>削除してから、ファイルをもう一度追加してください。</translation>
    </message>
    <message>
      <source>Save the table as CSV in UTF-8 and add that.</source>
      <translation>テーブルを UTF-8 の CSV で保存してから追加してください。</translation>
    </message>
    <message>
      <source>Storing %1 needs about %2, but the disk has only %3 free.</source>
      <translation>%1 の保存には約 %2 が必要ですが、ディスクの空きは %3 しかありません。</translation>
    </message>
    <message>
      <source>The disk became full while %1 was being stored.</source>
      <translation>%1 の保存中にディスクがいっぱいになりました。</translation>
    </message>
    <message>
      <source>The reader noted “%1”.</source>
      <translation>読み込み時に「%1」が報告されました。</translation>
    </message>
    <message>
      <source>The stored table %1 is damaged.</source>
      <translation>保存されたテーブル %1 が破損しています。</translation>
    </message>
  </context>
  <context>
    <name>ImportWords</name>
    <message>
      <source>After a backslash</source>
      <translation>バックスラッシュの後</translation>
    </message>
    <message>
      <source>Arabic</source>
      <translation>アラビア語</translation>
    </message>
    <message>
      <source>Central European</source>
      <translation>中央ヨーロッパ言語</translation>
    </message>
    <message>
      <source>Chinese</source>
      <translation>中国語</translation>
    </message>
    <message>
      <source>Comma</source>
      <translation>カンマ</translation>
    </message>
    <message>
      <source>Cyrillic</source>
      <translation>キリル文字</translation>
    </message>
    <message>
      <source>Day first</source>
      <translation>日が先</translation>
    </message>
    <message>
      <source>Doubled</source>
      <translation>2 つ重ねる</translation>
    </message>
    <message>
      <source>Greek</source>
      <translation>ギリシャ語</translation>
    </message>
    <message>
      <source>Hebrew</source>
      <translation>ヘブライ語</translation>
    </message>
    <message>
      <source>Japanese</source>
      <translation>日本語</translation>
    </message>
    <message>
      <source>Korean</source>
      <translation>韓国語</translation>
    </message>
    <message>
      <source>Month first</source>
      <translation>月が先</translation>
    </message>
    <message>
      <source>No quotes</source>
      <translation>引用符なし</translation>
    </message>
    <message>
      <source>No separator</source>
      <translation>区切り文字なし</translation>
    </message>
    <message>
      <source>Only empty cells</source>
      <translation>空のセルのみ</translation>
    </message>
    <message>
      <source>Semicolon</source>
      <translation>セミコロン</translation>
    </message>
    <message>
      <source>Space</source>
      <comment>the character</comment>
      <translation>スペース</translation>
    </message>
    <message>
      <source>Tab</source>
      <comment>the character</comment>
      <translation>タブ</translation>
    </message>
    <message>
      <source>Turkish</source>
      <translation>トルコ語</translation>
    </message>
    <message>
      <source>Vertical bar</source>
      <translation>縦棒</translation>
    </message>
    <message>
      <source>Western</source>
      <translation>西ヨーロッパ言語</translation>
    </message>
    <message>
      <source>Year first</source>
      <translation>年が先</translation>
    </message>
    <message>
      <source>boolean</source>
      <translation>真偽値</translation>
    </message>
    <message>
      <source>date</source>
      <translation>日付</translation>
    </message>
    <message>
      <source>date and time</source>
      <translation>日時</translation>
    </message>
    <message>
      <source>decimal</source>
      <translation>小数</translation>
    </message>
    <message>
      <source>exact decimal</source>
      <translation>正確な小数</translation>
    </message>
    <message>
      <source>integer</source>
      <translation>整数</translation>
    </message>
    <message>
      <source>text</source>
      <translation>テキスト</translation>
    </message>
    <message>
      <source>time</source>
      <translation>時刻</translation>
    </message>
  </context>
  <context>
    <name>Install</name>
    <message>
      <source>Installed: %1.</source>
      <translation>インストール済み：%1。</translation>
    </message>
    <message>
      <source>Not installed: %1. %2</source>
      <translation>未インストール：%1。%2</translation>
    </message>
    <message>
      <source>You declined to install %1.</source>
      <translation>%1 のインストールを却下しました。</translation>
    </message>
  </context>
  <context>
    <name>InstallOption</name>
    <message>
      <source>Install this package in the project first. Repeatable.</source>
      <translation>先にこのパッケージをプロジェクトにインストールします。複数指定できます。</translation>
    </message>
  </context>
  <context>
    <name>KernelWording</name>
    <message>
      <source>%1 is not installed where the sandbox runs.</source>
      <translation>サンドボックスの実行場所に %1 がインストールされていません。</translation>
    </message>
    <message>
      <source>A step cannot ask for input. Put the value in the code.</source>
      <translation>ステップから入力を求めることはできません。値はコードに書いてください。</translation>
    </message>
    <message>
      <source>A step cannot install packages. Add them in Settings, under Packages.</source>
      <translation>ステップからはパッケージをインストールできません。設定の「パッケージ」で追加してください。</translation>
    </message>
    <message>
      <source>Code has no access to the persistent workspace here.</source>
      <translation>ここではコードから永続作業フォルダーにアクセスできません。</translation>
    </message>
    <message>
      <source>Commands, Node.js and git need child processes.</source>
      <translation>コマンド、Node.js、git には子プロセスが必要です。</translation>
    </message>
    <message>
      <source>Did you mean “%1”?</source>
      <translation>「%1」のことですか？</translation>
    </message>
    <message>
      <source>Lines that start with ! or % work only in notebooks. Remove the line.</source>
      <translation>! や % で始まる行はノートブックでしか使えません。その行を削除してください。</translation>
    </message>
    <message>
      <source>Loading all of “%1” needs about %2, and there is room for %3. Load fewer columns, or filter or summarise with SQL first.</source>
      <translation>「%1」全体の読み込みには約 %2 が必要ですが、使えるのは %3 です。読み込む列を減らすか、先に SQL で絞り込みや集計をしてください。</translation>
    </message>
    <message>
      <source>The commit was refused, because it could not be checked for secrets.</source>
      <translation>機密情報の有無を検査できなかったため、コミットを拒否しました。</translation>
    </message>
    <message>
      <source>The commit was refused, because line %1 of “%2” holds %3.</source>
      <translation>「%2」の %1 行目に %3 が含まれているため、コミットを拒否しました。</translation>
    </message>
    <message>
      <source>The commit was refused, because more than %1 of changes cannot be checked for secrets.</source>
      <translation>%1 を超える変更は機密情報の有無を検査できないため、コミットを拒否しました。</translation>
    </message>
    <message>
      <source>The encoding of “%1” cannot hold the new text.</source>
      <translation>「%1」の文字コードでは新しいテキストを表現できません。</translation>
    </message>
    <message>
      <source>The name “%1” is reserved for Assay's own files.</source>
      <translation>「%1」という名前は Assay 自身のファイル用に予約されています。</translation>
    </message>
    <message>
      <source>The persistent workspace is read-only to code.</source>
      <translation>永続作業フォルダーは、コードからは読み取り専用です。</translation>
    </message>
    <message>
      <source>The query needs too much memory. Filter first, or work in parts.</source>
      <translation>クエリに必要なメモリが多すぎます。先に絞り込むか、分けて処理してください。</translation>
    </message>
    <message>
      <source>The query's result is too large. Summarise, filter or select fewer columns.</source>
      <translation>クエリの結果が大きすぎます。集計や絞り込みをするか、列を減らしてください。</translation>
    </message>
    <message>
      <source>The stored table “%1” is damaged. Remove it and add its file again.</source>
      <translation>保存されたテーブル「%1」が破損しています。削除してから、ファイルをもう一度追加してください。</translation>
    </message>
    <message>
      <source>The system refused the operation (%1).</source>
      <translation>システムが操作を拒否しました（%1）。</translation>
    </message>
    <message>
      <source>The table “%1” has no column “%2”.</source>
      <translation>テーブル「%1」に列「%2」はありません。</translation>
    </message>
    <message>
      <source>The text to replace is not in “%1”.</source>
      <translation>置換するテキストが「%1」にありません。</translation>
    </message>
    <message>
      <source>The text to replace occurs more than once in “%1”.</source>
      <translation>置換するテキストが「%1」に複数あります。</translation>
    </message>
    <message>
      <source>The tool's input “%1” is missing or not valid.</source>
      <translation>ツールの入力「%1」がないか、無効です。</translation>
    </message>
    <message>
      <source>The variable “%1” no longer holds a table.</source>
      <translation>変数「%1」にはもうテーブルが入っていません。</translation>
    </message>
    <message>
      <source>There is no file or folder “%1”.</source>
      <translation>「%1」というファイルやフォルダーはありません。</translation>
    </message>
    <message>
      <source>There is no table named “%1”.</source>
      <translation>「%1」という名前のテーブルはありません。</translation>
    </message>
    <message>
      <source>This step tried to reach the network, and the sandbox blocked it. Only the Custom profile can allow a domain.</source>
      <translation>このステップはネットワークに接続しようとし、サンドボックスが遮断しました。ドメインを許可できるのはカスタムプロファイルだけです。</translation>
    </message>
    <message>
      <source>exit() stopped the step early.</source>
      <translation>exit() によりステップが途中で終了しました。</translation>
    </message>
    <message>
      <source>sql() takes the query as text, in quotes.</source>
      <translation>sql() には、クエリを引用符で囲んだテキストとして渡してください。</translation>
    </message>
    <message>
      <source>“%1” is a link, and the file tools do not follow links.</source>
      <translation>「%1」はリンクです。ファイルツールはリンクをたどりません。</translation>
    </message>
    <message>
      <source>“%1” is not a folder.</source>
      <translation>「%1」はフォルダーではありません。</translation>
    </message>
    <message>
      <source>“%1” is not a regular file.</source>
      <translation>「%1」は通常のファイルではありません。</translation>
    </message>
    <message>
      <source>“%1” is not a text file.</source>
      <translation>「%1」はテキストファイルではありません。</translation>
    </message>
    <message>
      <source>“%1” is outside the workspace.</source>
      <translation>「%1」は作業フォルダーの外にあります。</translation>
    </message>
    <message>
      <source>“%1” is too large to edit. The limit is %2.</source>
      <translation>「%1」は大きすぎて編集できません。上限は %2 です。</translation>
    </message>
    <message>
      <source>“%1” was refused, because it could skip the check for secrets.</source>
      <translation>機密情報の検査を回避するおそれがあるため、「%1」を拒否しました。</translation>
    </message>
  </context>
  <context>
    <name>KeyFile</name>
    <message>
      <source>%1 could not be read: %2.</source>
      <translation>%1 を読み込めませんでした: %2。</translation>
    </message>
    <message>
      <source>%1 could not be written: %2.</source>
      <translation>%1 を書き込めませんでした: %2。</translation>
    </message>
    <message>
      <source>Enter the key anew.</source>
      <translation>キーを入力し直してください。</translation>
    </message>
    <message>
      <source>The key file is damaged.</source>
      <translation>キーファイルが破損しています。</translation>
    </message>
    <message>
      <source>The key file was written by a newer version of Assay.</source>
      <translation>キーファイルは新しいバージョンの Assay で作成されています。</translation>
    </message>
    <message>
      <source>The passphrase is wrong, or the key file was altered.</source>
      <translation>パスフレーズが違うか、キーファイルが変更されています。</translation>
    </message>
    <message>
      <source>Try again, or enter the key anew.</source>
      <translation>もう一度試すか、キーを入力し直してください。</translation>
    </message>
    <message>
      <source>Update Assay, or enter the key anew.</source>
      <translation>Assay を更新するか、キーを入力し直してください。</translation>
    </message>
  </context>
  <context>
    <name>McpCommand</name>
    <message>
      <source>%1 may hold only printable ASCII characters, and no space.</source>
      <translation>%1 に使えるのは、空白を除く印字可能な ASCII 文字だけです。</translation>
    </message>
    <message>
      <source>--%1 needs --http.</source>
      <translation>--%1 には --http が必要です。</translation>
    </message>
    <message>
      <source>--%1 takes a whole number from %2 to %3.</source>
      <translation>--%1 には %2 から %3 までの整数を指定します。</translation>
    </message>
    <message>
      <source>Bearer token: %1</source>
      <translation>Bearer トークン: %1</translation>
    </message>
    <message>
      <source>Serve /mcp and /health on this port of 127.0.0.1, or with 0 on any free one. The bearer token is %1, or else is made and printed.</source>
      <translation>127.0.0.1 のこのポート（0 なら任意の空きポート）で /mcp と /health を提供します。Bearer トークンは %1 で、未設定の場合は生成して表示します。</translation>
    </message>
    <message>
      <source>Serving MCP at %1</source>
      <translation>%1 で MCP を提供しています</translation>
    </message>
    <message>
      <source>With --http: close a sandbox that is unused for this many seconds (default: 1800).</source>
      <translation>--http と併用：この秒数のあいだ使われていないサンドボックスを閉じます（既定：1800）。</translation>
    </message>
    <message>
      <source>With --http: the most requests in a minute (default: 600).</source>
      <translation>--http と併用：1 分あたりの最大リクエスト数（既定：600）。</translation>
    </message>
    <message>
      <source>With --http: the most sandboxes that run at once (default: 8).</source>
      <translation>--http と併用：同時に実行するサンドボックスの最大数（既定：8）。</translation>
    </message>
  </context>
  <context>
    <name>MessageArguments</name>
    <message numerus="yes">
      <source>%n more</source>
      <translation>
        <numerusform>ほか %n 件</numerusform>
      </translation>
    </message>
    <message>
      <source>“%1”</source>
      <translation>「%1」</translation>
    </message>
  </context>
  <context>
    <name>MessageAssembler</name>
    <message>
      <source>A %1 event came out of order.</source>
      <translation>%1 イベントが誤った順序で届きました。</translation>
    </message>
    <message>
      <source>A %1 event is not valid JSON.</source>
      <translation>%1 イベントが有効な JSON ではありません。</translation>
    </message>
    <message>
      <source>A %1 event names a block that has not begun.</source>
      <translation>%1 イベントが、開始されていないブロックを指しています。</translation>
    </message>
    <message>
      <source>A block has no type, or no index of its own.</source>
      <translation>種類または固有のインデックスがないブロックがあります。</translation>
    </message>
    <message numerus="yes">
      <source>The reply has more than %n block(s).</source>
      <translation>
        <numerusform>応答のブロック数が %n 個を超えています。</numerusform>
      </translation>
    </message>
    <message>
      <source>The reply is larger than %1.</source>
      <translation>応答が %1 を超えています。</translation>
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
      <translation>除外した非公開の列</translation>
    </message>
    <message>
      <source>Input: %1</source>
      <translation>入力：%1</translation>
    </message>
    <message>
      <source>Lines set aside</source>
      <translation>除外した行</translation>
    </message>
    <message>
      <source>Made</source>
      <translation>作成日時</translation>
    </message>
    <message>
      <source>Model</source>
      <translation>モデル</translation>
    </message>
    <message>
      <source>Options chosen</source>
      <translation>指定したオプション</translation>
    </message>
    <message>
      <source>Options detected</source>
      <translation>検出したオプション</translation>
    </message>
    <message>
      <source>Pasted text</source>
      <translation>貼り付けたテキスト</translation>
    </message>
    <message>
      <source>Rows</source>
      <translation>行</translation>
    </message>
    <message>
      <source>Saved from another table</source>
      <translation>別のテーブルから保存</translation>
    </message>
    <message>
      <source>Software</source>
      <translation>ソフトウェア</translation>
    </message>
    <message>
      <source>Source</source>
      <translation>ソース</translation>
    </message>
    <message>
      <source>Versions</source>
      <translation>バージョン</translation>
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
      <translation>%2 が必要とするため、%1 は削除できません。</translation>
    </message>
    <message>
      <source>%1 is a link, so its packages are not used.</source>
      <translation>%1 はリンクのため、そのパッケージは使用されません。</translation>
    </message>
    <message>
      <source>%1 is not installed in this project.</source>
      <translation>%1 はこのプロジェクトにインストールされていません。</translation>
    </message>
    <message>
      <source>A later version of Assay installed this project's packages.</source>
      <translation>このプロジェクトのパッケージは、新しいバージョンの Assay でインストールされています。</translation>
    </message>
    <message>
      <source>Delete that folder, reopen the project and install them again.</source>
      <translation>そのフォルダーを削除し、プロジェクトを開き直して再インストールしてください。</translation>
    </message>
    <message>
      <source>Remove the link.</source>
      <translation>リンクを削除してください。</translation>
    </message>
    <message>
      <source>The downloaded packages could not be moved to %1.</source>
      <translation>ダウンロードしたパッケージを %1 に移動できませんでした。</translation>
    </message>
    <message>
      <source>The list of packages in %1 is damaged.</source>
      <translation>%1 のパッケージ一覧が破損しています。</translation>
    </message>
    <message>
      <source>Update Assay.</source>
      <translation>Assay を更新してください。</translation>
    </message>
  </context>
  <context>
    <name>PackageName</name>
    <message>
      <source>At most %1 packages can be asked for at once.</source>
      <translation>一度に指定できるパッケージは %1 個までです。</translation>
    </message>
    <message>
      <source>Name a package to install.</source>
      <translation>インストールするパッケージを指定してください。</translation>
    </message>
    <message>
      <source>Write a name such as polars, or polars==1.9.0 for one version.</source>
      <translation>polars のような名前か、バージョンを指定する場合は polars==1.9.0 と入力してください。</translation>
    </message>
    <message>
      <source>“%1” is not a package name.</source>
      <translation>「%1」はパッケージ名ではありません。</translation>
    </message>
  </context>
  <context>
    <name>PartList</name>
    <message>
      <source>Choose files…</source>
      <translation>ファイルを選択…</translation>
    </message>
    <message>
      <source>Choose sheets…</source>
      <translation>シートを選択…</translation>
    </message>
    <message>
      <source>Choose tables…</source>
      <translation>テーブルを選択…</translation>
    </message>
    <message>
      <source>Each one you tick becomes a table. Clearing a tick removes that table from the project.</source>
      <translation>チェックした項目はそれぞれテーブルになります。チェックを外すと、そのテーブルはプロジェクトから削除されます。</translation>
    </message>
    <message>
      <source>Import</source>
      <translation>インポート</translation>
    </message>
    <message>
      <source>Tick all</source>
      <translation>すべてチェック</translation>
    </message>
    <message>
      <source>What the file holds</source>
      <translation>ファイルの内容</translation>
    </message>
  </context>
  <context>
    <name>PassphraseWords</name>
    <message>
      <source>%1 could not be read: %2.</source>
      <translation>%1 を読み込めませんでした: %2。</translation>
    </message>
    <message>
      <source>%1 holds no passphrase.</source>
      <translation>%1 にパスフレーズがありません。</translation>
    </message>
    <message>
      <source>The recipe's passphrase is the first line of this file.</source>
      <translation>このファイルの 1 行目をレシピのパスフレーズにします。</translation>
    </message>
  </context>
  <context>
    <name>Paths</name>
    <message>
      <source>%1 could not be written: %2.</source>
      <translation>%1 を書き込めませんでした: %2。</translation>
    </message>
    <message>
      <source>The folder %1 could not be made: %2.</source>
      <translation>フォルダー %1 を作成できませんでした: %2。</translation>
    </message>
  </context>
  <context>
    <name>PersistentWorkspace</name>
    <message>
      <source>%1 overlaps the project's own folder.</source>
      <translation>%1 はプロジェクト自体のフォルダーと重なっています。</translation>
    </message>
    <message>
      <source>%1 was chosen on another computer or account, so code runs without it. To use it, choose it again.</source>
      <translation>%1 は別のコンピューターまたはアカウントで選択されたため、コードはこのフォルダーなしで実行されます。使用するには、もう一度選択してください。</translation>
    </message>
    <message>
      <source>The folder %1 does not exist.</source>
      <translation>フォルダー %1 は存在しません。</translation>
    </message>
    <message>
      <source>The persistent workspace cannot change while a conversation is at work.</source>
      <translation>会話の処理中は、永続作業フォルダーを変更できません。</translation>
    </message>
    <message>
      <source>Wait for it or stop it, then try again.</source>
      <translation>終わるまで待つか停止してから、もう一度お試しください。</translation>
    </message>
  </context>
  <context>
    <name>PinBoard</name>
    <message>
      <source>A report holds at most %1 parts.</source>
      <translation>レポートに含められるのは %1 件までです。</translation>
    </message>
    <message>
      <source>A text in a report can have at most %L1 characters.</source>
      <translation>レポートのテキストは %L1 文字までです。</translation>
    </message>
    <message>
      <source>A title can have at most %1 characters.</source>
      <translation>タイトルは %1 文字までです。</translation>
    </message>
    <message>
      <source>Remove one first.</source>
      <translation>先に 1 件削除してください。</translation>
    </message>
    <message>
      <source>That is no longer in the report.</source>
      <translation>それはもうレポートにありません。</translation>
    </message>
    <message>
      <source>This project's report was made by a later version of Assay.</source>
      <translation>このプロジェクトのレポートは新しいバージョンの Assay で作成されています。</translation>
    </message>
    <message>
      <source>Update Assay to use it.</source>
      <translation>使用するには Assay を更新してください。</translation>
    </message>
  </context>
  <context>
    <name>PrivacyHint</name>
    <message>
      <source>account numbers</source>
      <translation>口座番号</translation>
    </message>
    <message>
      <source>card numbers</source>
      <translation>カード番号</translation>
    </message>
    <message>
      <source>e-mail addresses</source>
      <translation>メールアドレス</translation>
    </message>
    <message>
      <source>passwords or keys</source>
      <translation>パスワードまたはキー</translation>
    </message>
    <message>
      <source>phone numbers</source>
      <translation>電話番号</translation>
    </message>
  </context>
  <context>
    <name>PrivacyOptions</name>
    <message>
      <source>%1 is not mounted, because columns are hidden. --allow-folders mounts it.</source>
      <translation>列を隠しているため、%1 はマウントされません。--allow-folders でマウントできます。</translation>
    </message>
    <message>
      <source>%1 is not mounted, because it overlaps a project with hidden columns.</source>
      <translation>列を隠しているプロジェクトと重なるため、%1 はマウントされません。</translation>
    </message>
    <message>
      <source>%1 looks like %2. --hide keeps a column from Claude.</source>
      <translation>%1 は%2のようです。--hide で列を Claude から隠せます。</translation>
    </message>
    <message>
      <source>--%1 takes TABLE.COLUMN, not “%2”.</source>
      <translation>--%1 には「%2」ではなく TABLE.COLUMN を指定します。</translation>
    </message>
    <message>
      <source>Give either --schema-only or --no-schema-only.</source>
      <translation>--schema-only と --no-schema-only のどちらかを指定してください。</translation>
    </message>
    <message>
      <source>Its columns are: %1.</source>
      <translation>列：%1。</translation>
    </message>
    <message>
      <source>Keep this column from Claude and from code. Repeatable.</source>
      <translation>この列を Claude とコードから隠します。複数指定できます。</translation>
    </message>
    <message>
      <source>Mount the persistent workspace and the Custom profile's folders although columns are hidden.</source>
      <translation>列を隠していても、永続作業フォルダーとカスタムプロファイルのフォルダーをマウントします。</translation>
    </message>
    <message>
      <source>Send only names and types, and of each step whether it worked.</source>
      <translation>名前と型、および各ステップの成否だけを送信します。</translation>
    </message>
    <message>
      <source>Show a hidden column again. Repeatable.</source>
      <translation>隠した列を再び公開します。複数指定できます。</translation>
    </message>
    <message>
      <source>The table “%1” has no column “%2”.</source>
      <translation>テーブル「%1」に列「%2」はありません。</translation>
    </message>
    <message>
      <source>The tables are: %1.</source>
      <translation>テーブル：%1。</translation>
    </message>
    <message>
      <source>There is no table named “%1”.</source>
      <translation>「%1」という名前のテーブルはありません。</translation>
    </message>
    <message>
      <source>Turn the project's schema-only mode off.</source>
      <translation>プロジェクトのスキーマのみモードをオフにします。</translation>
    </message>
    <message>
      <source>Your question seems to hold %1, and is sent as it is.</source>
      <translation>質問に%1が含まれているようですが、そのまま送信します。</translation>
    </message>
    <message>
      <source>“%1” is given to both --hide and --unhide.</source>
      <translation>「%1」が --hide と --unhide の両方に指定されています。</translation>
    </message>
  </context>
  <context>
    <name>PrivacyPrompt</name>
    <message>
      <source>Background commands end.</source>
      <translation>バックグラウンドコマンドは終了します。</translation>
    </message>
    <message>
      <source>Hide</source>
      <translation>隠す</translation>
    </message>
    <message numerus="yes">
      <source>Hide %n column(s) from Claude?</source>
      <translation>
        <numerusform>%n 列を Claude から隠しますか？</numerusform>
      </translation>
    </message>
    <message>
      <source>Hide “%1” from Claude?</source>
      <translation>「%1」を Claude から隠しますか？</translation>
    </message>
    <message>
      <source>In every conversation of this project, Claude starts afresh and Python restarts without earlier variables or files. What was already sent cannot be recalled.</source>
      <translation>このプロジェクトのすべての会話で Claude は最初からやり直し、Python は以前の変数やファイルなしで再起動します。送信済みの内容は取り消せません。</translation>
    </message>
    <message>
      <source>In every conversation of this project, Claude starts afresh. What was already sent cannot be recalled.</source>
      <translation>このプロジェクトのすべての会話で Claude は最初からやり直します。送信済みの内容は取り消せません。</translation>
    </message>
    <message>
      <source>Turn on</source>
      <translation>オンにする</translation>
    </message>
    <message>
      <source>Turn on schema-only mode?</source>
      <translation>スキーマのみモードをオンにしますか？</translation>
    </message>
  </context>
  <context>
    <name>PrivacyWords</name>
    <message>
      <source>Claude is sent your questions and notes, a summary of each table with its first rows, the code, output and charts of steps, and any workspace file that it reads. Output can hold any value that you have not hidden.</source>
      <translation>Claude には、質問とメモ、各テーブルの概要と先頭の行、ステップのコード・出力・グラフ、Claude が読み取った作業フォルダーのファイルが送信されます。出力には、隠していないどの値も含まれる可能性があります。</translation>
    </message>
    <message>
      <source>Claude is sent your questions and notes, the names and types of columns, and whether each step worked. It is sent no rows or results.</source>
      <translation>Claude には、質問とメモ、列の名前と型、各ステップの成否が送信されます。行と結果は送信されません。</translation>
    </message>
    <message>
      <source>Columns were hidden from Claude. It starts afresh, and Python restarts without earlier variables or files. What was already sent cannot be recalled.</source>
      <translation>列を Claude から隠しました。Claude は最初からやり直し、Python は以前の変数やファイルなしで再起動します。送信済みの内容は取り消せません。</translation>
    </message>
    <message>
      <source>Schema-only mode was turned on, so Claude starts afresh. What was already sent cannot be recalled.</source>
      <translation>スキーマのみモードをオンにしたため、Claude は最初からやり直します。送信済みの内容は取り消せません。</translation>
    </message>
  </context>
  <context>
    <name>Profile</name>
    <message>
      <source>%1 belongs to the system and cannot be shared.</source>
      <translation>%1 はシステムのものであるため、共有できません。</translation>
    </message>
    <message>
      <source>%1 holds Assay's settings or projects and cannot be shared.</source>
      <translation>%1 には Assay の設定またはプロジェクトがあるため、共有できません。</translation>
    </message>
    <message>
      <source>Choose the folder that holds your files.</source>
      <translation>ファイルのあるフォルダーを選んでください。</translation>
    </message>
    <message>
      <source>Custom</source>
      <translation>カスタム</translation>
    </message>
    <message>
      <source>Large</source>
      <translation>大規模</translation>
    </message>
    <message>
      <source>Remove it from the Custom profile in Settings.</source>
      <translation>設定でカスタムプロファイルから削除してください。</translation>
    </message>
    <message>
      <source>Restricted</source>
      <translation>制限付き</translation>
    </message>
    <message>
      <source>Standard</source>
      <translation>標準</translation>
    </message>
    <message>
      <source>The extra folder %1 does not exist.</source>
      <translation>追加フォルダー %1 は存在しません。</translation>
    </message>
    <message>
      <source>Write one whole name, such as data.example.org or files.example.org:8443, with no path or wildcard.</source>
      <translation>data.example.org や files.example.org:8443 のように、パスやワイルドカードのない完全な名前を 1 つ入力してください。</translation>
    </message>
    <message>
      <source>“%1” is not a domain name.</source>
      <translation>「%1」はドメイン名ではありません。</translation>
    </message>
  </context>
  <context>
    <name>ProgramWords</name>
    <message>
      <source>Keep %1 beside this file. It holds the tables, and the code behind load(), sql() and chart(). No sandbox protects you here, so read the steps before you run them. They need Python 3.11 or later, and these packages as well as any that they import:</source>
      <translation>%1 をこのファイルと同じ場所に置いてください。テーブルと、load()、sql()、chart() のコードが入っています。ここではサンドボックスによる保護がないため、実行前にステップを読んでください。Python 3.11 以降と、次のパッケージおよび各ステップがインポートするパッケージが必要です：</translation>
    </message>
  </context>
  <context>
    <name>ProjectLock</name>
    <message>
      <source>Close it there and try again.</source>
      <translation>そちらで閉じてから、もう一度お試しください。</translation>
    </message>
    <message>
      <source>The project %1 could not be locked: %2.</source>
      <translation>プロジェクト %1 をロックできませんでした: %2。</translation>
    </message>
    <message>
      <source>The project %1 is open in another window or command.</source>
      <translation>プロジェクト %1 は別のウィンドウまたはコマンドで開かれています。</translation>
    </message>
  </context>
  <context>
    <name>Protection</name>
    <message>
      <source>A Seatbelt profile that denies by default</source>
      <translation>既定で拒否する Seatbelt プロファイル</translation>
    </message>
    <message>
      <source>A clock outside the sandbox</source>
      <translation>サンドボックス外の時計</translation>
    </message>
    <message>
      <source>A container has no network, so the domains that this profile allows are out of reach.</source>
      <translation>コンテナーにはネットワークがないため、このプロファイルで許可したドメインには接続できません。</translation>
    </message>
    <message>
      <source>A container with a read-only root, which is removed afterwards</source>
      <translation>読み取り専用ルートを持ち、使用後に削除されるコンテナー</translation>
    </message>
    <message>
      <source>A grant to write to that one folder</source>
      <translation>そのフォルダーに限った書き込みの許可</translation>
    </message>
    <message>
      <source>A mount namespace with an empty, read-only root</source>
      <translation>空の読み取り専用ルートを持つマウント名前空間</translation>
    </message>
    <message>
      <source>A network namespace, and a seccomp rule for sockets</source>
      <translation>ネットワーク名前空間と、ソケットに対する seccomp ルール</translation>
    </message>
    <message>
      <source>A seccomp rule that refuses new sockets</source>
      <translation>新しいソケットを拒否する seccomp ルール</translation>
    </message>
    <message>
      <source>A step is stopped after %1.</source>
      <translation>ステップは %1で停止されます。</translation>
    </message>
    <message>
      <source>A step may use %1 of processor time.</source>
      <translation>1 つのステップで使えるプロセッサ時間は %1 です。</translation>
    </message>
    <message>
      <source>Allowed domains</source>
      <translation>許可するドメイン</translation>
    </message>
    <message numerus="yes">
      <source>At most %n process(es) may run at once.</source>
      <translation>
        <numerusform>同時に実行できるプロセスは最大 %n 個です。</numerusform>
      </translation>
    </message>
    <message>
      <source>CPU</source>
      <translation>CPU</translation>
    </message>
    <message>
      <source>Capped by the container engine</source>
      <translation>コンテナーエンジンで制限</translation>
    </message>
    <message>
      <source>Code and its variables may use %1 of memory.</source>
      <translation>コードと変数が使えるメモリは %1 までです。</translation>
    </message>
    <message>
      <source>Code can read this project's tables and write only to its own workspace. It cannot open your other files, but can learn the size and dates of one that it names.</source>
      <translation>コードはこのプロジェクトのテーブルを読み取り、自分の作業フォルダーにだけ書き込めます。ほかのファイルは開けませんが、名前を指定したファイルのサイズと日付は調べられます。</translation>
    </message>
    <message>
      <source>Code can read this project's tables but not change them, and can write only to its own workspace. It cannot see your other files or your key.</source>
      <translation>コードはこのプロジェクトのテーブルを読めますが、変更はできません。書き込めるのは専用の作業フォルダーだけで、ほかのファイルやキーは見えません。</translation>
    </message>
    <message>
      <source>Code cannot start other programs.</source>
      <translation>コードからほかのプログラムは起動できません。</translation>
    </message>
    <message>
      <source>Code may keep one processor core busy for each 256 MB of the memory limit, and always at least one.</source>
      <translation>コードは、メモリの上限 256 MB ごとにプロセッサのコアを 1 つ使えます。最低でも 1 つは使えます。</translation>
    </message>
    <message>
      <source>Code runs as the container's root user, without root's powers, so that its files belong to you.</source>
      <translation>作成したファイルがご自分の所有になるよう、コードはコンテナーの root ユーザーとして、root の権限なしで実行されます。</translation>
    </message>
    <message>
      <source>Code runs on the server %1, which has a copy of the data.</source>
      <translation>コードは、データのコピーを持つサーバー %1 で実行されます。</translation>
    </message>
    <message>
      <source>Cores</source>
      <translation>コア</translation>
    </message>
    <message>
      <source>Disk</source>
      <translation>ディスク</translation>
    </message>
    <message>
      <source>Enforced by a %1 container and seccomp.</source>
      <translation>%1 コンテナーと seccomp で適用されます。</translation>
    </message>
    <message>
      <source>Enforced by bubblewrap and seccomp.</source>
      <translation>bubblewrap と seccomp で適用されます。</translation>
    </message>
    <message>
      <source>Enforced by the macOS sandbox (Seatbelt).</source>
      <translation>macOS のサンドボックス（Seatbelt）で適用されます。</translation>
    </message>
    <message>
      <source>Extra folders</source>
      <translation>追加フォルダー</translation>
    </message>
    <message>
      <source>Files</source>
      <translation>ファイル</translation>
    </message>
    <message>
      <source>It can also read the folders that this profile shares.</source>
      <translation>このプロファイルが共有するフォルダーも読み取れます。</translation>
    </message>
    <message>
      <source>It can also read the project's persistent workspace, but not change it.</source>
      <translation>プロジェクトの永続作業フォルダーも読み取れますが、変更はできません。</translation>
    </message>
    <message>
      <source>It can reach the domains that this profile allows, and so can send your data there.</source>
      <translation>このプロファイルが許可するドメインに接続できるため、そこへデータを送信できます。</translation>
    </message>
    <message>
      <source>It can tell that other programs run, but cannot read or signal them.</source>
      <translation>ほかのプログラムが動いていることは分かりますが、読み取りやシグナルの送信はできません。</translation>
    </message>
    <message>
      <source>It cannot reach the network.</source>
      <translation>ネットワークには接続できません。</translation>
    </message>
    <message>
      <source>It cannot see your other programs.</source>
      <translation>ほかのプログラムは見えません。</translation>
    </message>
    <message>
      <source>It has no privileges, and risky system calls are refused.</source>
      <translation>特権はなく、危険なシステムコールは拒否されます。</translation>
    </message>
    <message>
      <source>Landlock, and seccomp rules for permissions and dates</source>
      <translation>Landlock と、権限・日付に対する seccomp ルール</translation>
    </message>
    <message>
      <source>Landlock, and seccomp rules for signals</source>
      <translation>Landlock と、シグナルに対する seccomp ルール</translation>
    </message>
    <message>
      <source>Measured from outside, and capped by a systemd scope</source>
      <translation>外部から計測し、systemd スコープで制限</translation>
    </message>
    <message>
      <source>Measured from outside, many times a second</source>
      <translation>外部から毎秒何度も計測</translation>
    </message>
    <message>
      <source>Measured many times a second, and capped by the container engine</source>
      <translation>毎秒何度も計測し、コンテナーエンジンで制限</translation>
    </message>
    <message>
      <source>Measured many times a second; the container engine sets no cap</source>
      <translation>毎秒何度も計測（コンテナーエンジンによる制限なし）</translation>
    </message>
    <message>
      <source>Memory</source>
      <translation>メモリ</translation>
    </message>
    <message>
      <source>Network</source>
      <translation>ネットワーク</translation>
    </message>
    <message>
      <source>No capabilities, and a seccomp filter</source>
      <translation>ケーパビリティなしと、seccomp フィルター</translation>
    </message>
    <message>
      <source>No route but to Assay's allowlist proxy</source>
      <translation>Assay の許可リストプロキシ以外に経路なし</translation>
    </message>
    <message>
      <source>No sandbox is running. Code never runs without one.</source>
      <translation>サンドボックスは動作していません。サンドボックスなしでコードが実行されることはありません。</translation>
    </message>
    <message>
      <source>Other programs</source>
      <translation>ほかのプログラム</translation>
    </message>
    <message>
      <source>Persistent workspace</source>
      <translation>永続作業フォルダー</translation>
    </message>
    <message>
      <source>Privileges</source>
      <translation>特権</translation>
    </message>
    <message>
      <source>Process and IPC namespaces</source>
      <translation>プロセスと IPC の名前空間</translation>
    </message>
    <message>
      <source>Process, IPC and user namespaces</source>
      <translation>プロセス・IPC・ユーザーの名前空間</translation>
    </message>
    <message>
      <source>Processes</source>
      <translation>プロセス</translation>
    </message>
    <message>
      <source>Read-only grants</source>
      <translation>読み取り専用の許可</translation>
    </message>
    <message>
      <source>Reduced isolation, enforced by Landlock and seccomp.</source>
      <translation>Landlock と seccomp による簡易隔離です。</translation>
    </message>
    <message>
      <source>The system refuses each attempt</source>
      <translation>システムが毎回拒否</translation>
    </message>
    <message>
      <source>The workspace may hold %1.</source>
      <translation>作業フォルダーの容量は %1 までです。</translation>
    </message>
    <message>
      <source>Time</source>
      <translation>時間</translation>
    </message>
    <message>
      <source>Use is measured many times a second, so it can pass a limit for a moment.</source>
      <translation>使用量は 1 秒間に何度も測定する方式のため、一瞬だけ上限を超えることがあります。</translation>
    </message>
    <message>
      <source>User</source>
      <translation>ユーザー</translation>
    </message>
    <message>
      <source>You have also let it add, change and delete files in the project's persistent workspace. What it adds counts towards the disk limit.</source>
      <translation>プロジェクトの永続作業フォルダーでのファイルの追加、変更、削除も許可されています。追加した分はディスクの上限に算入されます。</translation>
    </message>
  </context>
  <context>
    <name>QsciScintilla</name>
    <message>
      <source>&amp;Copy</source>
      <translation>コピー(&amp;C)</translation>
    </message>
    <message>
      <source>&amp;Paste</source>
      <translation>貼り付け(&amp;P)</translation>
    </message>
    <message>
      <source>&amp;Redo</source>
      <translation>やり直す(&amp;R)</translation>
    </message>
    <message>
      <source>&amp;Undo</source>
      <translation>元に戻す(&amp;U)</translation>
    </message>
    <message>
      <source>Cu&amp;t</source>
      <translation>切り取り(&amp;T)</translation>
    </message>
    <message>
      <source>Delete</source>
      <translation>削除</translation>
    </message>
    <message>
      <source>Select All</source>
      <translation>すべて選択</translation>
    </message>
  </context>
  <context>
    <name>ReaderWording</name>
    <message>
      <source>%1 has %2 columns; the limit is %3.</source>
      <translation>%1 には %2 列あります。上限は %3 列です。</translation>
    </message>
    <message>
      <source>%1 has no column “%2”.</source>
      <translation>%1 に列「%2」はありません。</translation>
    </message>
    <message numerus="yes">
      <source>%n more</source>
      <translation>
        <numerusform>ほか %n 行</numerusform>
      </translation>
    </message>
    <message>
      <source>A backslash was taken to escape a quote, a separator or another backslash.</source>
      <translation>バックスラッシュは、引用符、区切り文字、または別のバックスラッシュのエスケープとして扱われました。</translation>
    </message>
    <message>
      <source>A column name in %1 is longer than the limit of %2.</source>
      <translation>%1 に、上限の %2 を超える列名があります。</translation>
    </message>
    <message>
      <source>A dash was read as missing in %1, though it could mean zero.</source>
      <translation>%1 のダッシュは欠損値として読み込みましたが、ゼロを表す可能性もあります。</translation>
    </message>
    <message>
      <source>Amounts marked %1 in %2 were read as negative.</source>
      <translation>%2 で %1 が付いた金額は、負の値として読み込みました。</translation>
    </message>
    <message>
      <source>Blank or repeated column names were replaced by %1.</source>
      <translation>空または重複した列名を %1 に置き換えました。</translation>
    </message>
    <message>
      <source>Blank rows were left out: %1.</source>
      <translation>空の行は省きました: %1。</translation>
    </message>
    <message>
      <source>Cells beyond the header were kept in extra columns: %1.</source>
      <translation>ヘッダーの列数を超えるセルは、追加の列に残しました: %1。</translation>
    </message>
    <message>
      <source>Cells with %1 were read as missing in %2.</source>
      <translation>%2 の %1 のセルは欠損値として読み込みました。</translation>
    </message>
    <message>
      <source>Choose another type, or add that value to the missing markers.</source>
      <translation>別の型を選ぶか、その値を欠損値のマーカーに追加してください。</translation>
    </message>
    <message>
      <source>Comments were set aside: %1.</source>
      <translation>コメントを除外しました: %1。</translation>
    </message>
    <message>
      <source>Currencies or units differ within %1, and only the numbers were kept.</source>
      <translation>%1 に異なる通貨や単位が混在していますが、数値だけを残しました。</translation>
    </message>
    <message>
      <source>Currencies or units differ within %1, so the cells were kept as text.</source>
      <translation>%1 に異なる通貨や単位が混在しているため、セルはテキストのまま残しました。</translation>
    </message>
    <message>
      <source>Dates in %1 can be read in two ways. 03/04 was taken as 3 April.</source>
      <translation>%1 の日付は 2 通りに読めます。03/04 は 4 月 3 日として扱いました。</translation>
    </message>
    <message>
      <source>Dates in %1 can be read in two ways. 03/04 was taken as March 4.</source>
      <translation>%1 の日付は 2 通りに読めます。03/04 は 3 月 4 日として扱いました。</translation>
    </message>
    <message>
      <source>Further columns kept as text for the same reason: %1.</source>
      <translation>同じ理由で、ほかに %1 列をテキストのまま残しました。</translation>
    </message>
    <message>
      <source>Give a whole number from 0 to %1.</source>
      <translation>0 から %1 までの整数を指定してください。</translation>
    </message>
    <message>
      <source>Give comma, semicolon, tab, pipe, space, none or one ASCII sign.</source>
      <translation>comma、semicolon、tab、pipe、space、none、または ASCII 記号 1 文字を指定してください。</translation>
    </message>
    <message>
      <source>If the first row is data, import with header=0.</source>
      <translation>先頭行がデータの場合は、header=0 でインポートしてください。</translation>
    </message>
    <message>
      <source>Lines of text between the rows were set aside: %1.</source>
      <translation>行の間にあるテキスト行を除外しました：%1。</translation>
    </message>
    <message>
      <source>Look there for a quote that is never closed, or import with quote=none.</source>
      <translation>その付近に閉じられていない引用符がないか確認するか、quote=none でインポートしてください。</translation>
    </message>
    <message>
      <source>More than one separator fits the file. It was read with separator=%1.</source>
      <translation>区切り文字の候補が複数あります。separator=%1 として読み込みました。</translation>
    </message>
    <message>
      <source>Nothing is left of %1 after the skipped lines.</source>
      <translation>行をスキップすると、%1 には何も残りません。</translation>
    </message>
    <message>
      <source>Numbers in %1 can be read in two ways. The comma was taken as the decimal mark, and the dot as separating thousands.</source>
      <translation>%1 の数値は 2 通りに読めます。カンマを小数点、ピリオドを桁区切りとして扱いました。</translation>
    </message>
    <message>
      <source>Numbers in %1 can be read in two ways. The dot was taken as the decimal mark, and the comma as separating thousands.</source>
      <translation>%1 の数値は 2 通りに読めます。ピリオドを小数点、カンマを桁区切りとして扱いました。</translation>
    </message>
    <message>
      <source>Numbers in %1 were rounded to about 16 significant digits.</source>
      <translation>%1 の数値を有効数字約 16 桁に丸めました。</translation>
    </message>
    <message>
      <source>Only some times in %1 have a zone, so the cells were kept as text.</source>
      <translation>%1 の一部の時刻にしかタイムゾーンがないため、セルはテキストのまま残しました。</translation>
    </message>
    <message>
      <source>Quotes that do not pair up were kept as text: %1.</source>
      <translation>対になっていない引用符はテキストのまま残しました: %1。</translation>
    </message>
    <message>
      <source>Repeats of the header were set aside: %1.</source>
      <translation>繰り返されたヘッダーを除外しました: %1。</translation>
    </message>
    <message>
      <source>Rows that look like totals were kept, so sums may count twice: %1.</source>
      <translation>合計のように見える行を残したため、集計で二重に数える可能性があります: %1。</translation>
    </message>
    <message>
      <source>Rows with too few cells were filled up with missing values: %1.</source>
      <translation>セルが足りない行は欠損値で埋めました: %1。</translation>
    </message>
    <message>
      <source>Text above the table was set aside: %1.</source>
      <translation>テーブルの上にあるテキストを除外しました: %1。</translation>
    </message>
    <message>
      <source>Text below the table was set aside: %1.</source>
      <translation>テーブルの下にあるテキストを除外しました: %1。</translation>
    </message>
    <message>
      <source>The amounts in %1 are in %2.</source>
      <translation>%1 の金額の単位は %2 です。</translation>
    </message>
    <message>
      <source>The choices are %1.</source>
      <translation>指定できるのは %1 です。</translation>
    </message>
    <message>
      <source>The column names were joined from %1 header rows.</source>
      <translation>列名は %1 行のヘッダーを結合して作りました。</translation>
    </message>
    <message>
      <source>The column “%1” cannot have the type %2: line %3 of %4 holds “%5”.</source>
      <translation>列「%1」は %2 型にできません。%4 の %3 行目に「%5」があります。</translation>
    </message>
    <message>
      <source>The column “%1” was kept as text because of “%2” in line %3.</source>
      <translation>%3 行目に「%2」があるため、列「%1」はテキストのまま残しました。</translation>
    </message>
    <message>
      <source>The file ends in the middle of a row, which was set aside: %1.</source>
      <translation>ファイルが行の途中で終わっているため、その行を除外しました: %1。</translation>
    </message>
    <message>
      <source>The first row looks like data, so the columns were given numbered names.</source>
      <translation>先頭行がデータのように見えるため、列には番号付きの名前を付けました。</translation>
    </message>
    <message>
      <source>The first row was taken as the column names, but it looks like data.</source>
      <translation>先頭行を列名として扱いましたが、データのように見えます。</translation>
    </message>
    <message>
      <source>The import option %1 cannot be “%2”.</source>
      <translation>インポートのオプション %1 に「%2」は指定できません。</translation>
    </message>
    <message>
      <source>The numbers in %1 may be a spreadsheet’s dates. If so, choose the type date or datetime in the import options.</source>
      <translation>%1 の数値は表計算ソフトの日付かもしれません。その場合は、インポートのオプションで型に「日付」（date）か「日時」（datetime）を選んでください。</translation>
    </message>
    <message>
      <source>The row at line %1 of %2 is longer than the limit of %3.</source>
      <translation>%2 の %1 行目が上限の %3 を超えています。</translation>
    </message>
    <message>
      <source>The values in %1 are stored as written, without their symbol: 12%2 is 12.</source>
      <translation>%1 の値は、記号を除いて表記どおりに保存しています。12%2 は 12 になります。</translation>
    </message>
    <message>
      <source>There can be at most %1 missing markers, each of at most %2 bytes.</source>
      <translation>欠損値のマーカーは %1 個まで、それぞれ %2 バイトまでです。</translation>
    </message>
    <message>
      <source>Times in %1 have zone offsets, and were converted to UTC.</source>
      <translation>%1 の時刻には時差の指定があるため、UTC に変換しました。</translation>
    </message>
    <message>
      <source>Totals were set aside, so that nothing is counted twice: %1.</source>
      <translation>二重に数えないよう、合計を除外しました: %1。</translation>
    </message>
    <message>
      <source>Two-digit years in %1 were placed between 1969 and 2068.</source>
      <translation>%1 の 2 桁の年は、1969 年から 2068 年の範囲として扱いました。</translation>
    </message>
    <message>
      <source>above the table</source>
      <translation>テーブルの上</translation>
    </message>
    <message>
      <source>below the table</source>
      <translation>テーブルの下</translation>
    </message>
    <message>
      <source>blank</source>
      <translation>空行</translation>
    </message>
    <message>
      <source>comment</source>
      <translation>コメント</translation>
    </message>
    <message>
      <source>cut off</source>
      <translation>途切れた行</translation>
    </message>
    <message>
      <source>line %1</source>
      <translation>%1 行目</translation>
    </message>
    <message>
      <source>lines %1</source>
      <translation>行番号 %1</translation>
    </message>
    <message>
      <source>malformed</source>
      <translation>不正な形式</translation>
    </message>
    <message>
      <source>not a row</source>
      <translation>データ行ではない</translation>
    </message>
    <message>
      <source>repeated header</source>
      <translation>ヘッダーの繰り返し</translation>
    </message>
    <message>
      <source>ruled line</source>
      <translation>罫線</translation>
    </message>
    <message>
      <source>separator hint</source>
      <translation>区切り文字の指定</translation>
    </message>
    <message>
      <source>skipped as chosen</source>
      <translation>指定によりスキップ</translation>
    </message>
    <message>
      <source>total</source>
      <translation>合計</translation>
    </message>
    <message>
      <source>“%1”</source>
      <translation>「%1」</translation>
    </message>
    <message>
      <source>“%1” cannot be a column's new name: it is empty or taken.</source>
      <translation>「%1」は空か使用済みのため、列の新しい名前にできません。</translation>
    </message>
    <message>
      <source>“%1” cannot be a separator.</source>
      <translation>「%1」は区切り文字にできません。</translation>
    </message>
    <message>
      <source>“%1” was kept as text in %2, where it may be a real value.</source>
      <translation>%2 の「%1」は実際の値の可能性があるため、テキストのまま残しました。</translation>
    </message>
  </context>
  <context>
    <name>ReceiptWords</name>
    <message>
      <source>%1 is not computed</source>
      <translation>%1 は計算されていません</translation>
    </message>
    <message>
      <source>%1 is traced to a result</source>
      <translation>%1 は結果まで追跡済みです</translation>
    </message>
    <message>
      <source>Close</source>
      <translation>閉じる</translation>
    </message>
    <message>
      <source>Compute it</source>
      <translation>計算する</translation>
    </message>
    <message>
      <source>Input: %1</source>
      <translation>入力：%1</translation>
    </message>
    <message>
      <source>No result of this conversation's steps clearly gives this figure. Claude may have estimated it, or worked it out without code.</source>
      <translation>この会話のステップの結果に、この数値を明確に示すものはありません。Claude が推定したか、コードを使わずに求めた可能性があります。</translation>
    </message>
    <message>
      <source>Show the step</source>
      <translation>ステップを表示</translation>
    </message>
    <message>
      <source>The step's code</source>
      <translation>ステップのコード</translation>
    </message>
    <message>
      <source>This result is stale, so the figure does not count as traced.</source>
      <translation>この結果は要更新のため、数値は追跡済みとは見なされません。</translation>
    </message>
  </context>
  <context>
    <name>Recipe</name>
    <message>
      <source>A recipe holds at most %L1 printouts, tables and charts.</source>
      <translation>レシピに含められる出力、表、グラフは最大 %L1 件です。</translation>
    </message>
    <message>
      <source>A recipe holds at most %L1 steps and %L2 tables.</source>
      <translation>レシピに含められるのは %L1 ステップ、%L2 テーブルまでです。</translation>
    </message>
    <message>
      <source>A recipe holds the steps of one conversation, and this has several.</source>
      <translation>レシピに含められるのは 1 つの会話のステップですが、これには複数の会話があります。</translation>
    </message>
    <message>
      <source>A recipe needs at least one step that worked.</source>
      <translation>レシピには成功したステップが 1 つ以上必要です。</translation>
    </message>
    <message>
      <source>Ask for a new copy.</source>
      <translation>新しいコピーを入手してください。</translation>
    </message>
    <message>
      <source>Refresh them before you save a recipe.</source>
      <translation>レシピを保存する前に更新してください。</translation>
    </message>
    <message>
      <source>Some steps are stale.</source>
      <translation>要更新のステップがあります。</translation>
    </message>
    <message>
      <source>The recipe is damaged.</source>
      <translation>レシピが破損しています。</translation>
    </message>
  </context>
  <context>
    <name>RecipeFile</name>
    <message>
      <source>%1 could not be read: %2.</source>
      <translation>%1 を読み込めませんでした: %2。</translation>
    </message>
    <message>
      <source>%1 is damaged or cut short.</source>
      <translation>%1 は破損しているか、途中で切れています。</translation>
    </message>
    <message>
      <source>%1 is not a recipe.</source>
      <translation>%1 はレシピではありません。</translation>
    </message>
    <message>
      <source>%1 was saved by a newer version of Assay.</source>
      <translation>%1 は新しいバージョンの Assay で保存されています。</translation>
    </message>
    <message>
      <source>A passphrase needs at least %1 characters.</source>
      <translation>パスフレーズには %1 文字以上が必要です。</translation>
    </message>
    <message>
      <source>A recipe holds at most %1, of which %2 may be code and results.</source>
      <translation>レシピは %1 までで、そのうちコードと結果は %2 までです。</translation>
    </message>
    <message>
      <source>Ask for a new copy.</source>
      <translation>新しいコピーを入手してください。</translation>
    </message>
    <message>
      <source>No temporary folder could be made: %1.</source>
      <translation>一時フォルダーを作成できませんでした: %1。</translation>
    </message>
    <message>
      <source>Save it without its data, or with fewer steps.</source>
      <translation>データを含めずに、またはステップを減らして保存してください。</translation>
    </message>
    <message>
      <source>The passphrase is wrong.</source>
      <translation>パスフレーズが違います。</translation>
    </message>
    <message>
      <source>There is no file at %1.</source>
      <translation>%1 にファイルはありません。</translation>
    </message>
    <message>
      <source>Update Assay.</source>
      <translation>Assay を更新してください。</translation>
    </message>
  </context>
  <context>
    <name>Records</name>
    <message>
      <source>Saved as %1.</source>
      <translation>%1 として保存しました。</translation>
    </message>
  </context>
  <context>
    <name>RerunCommand</name>
    <message>
      <source>%1 is encrypted.</source>
      <translation>%1 は暗号化されています。</translation>
    </message>
    <message>
      <source>--data names the table “%1” twice.</source>
      <translation>--data でテーブル「%1」が 2 回指定されています。</translation>
    </message>
    <message>
      <source>--data takes TABLE=FILE, not “%1”.</source>
      <translation>--data には「%1」ではなく TABLE=FILE を指定します。</translation>
    </message>
    <message>
      <source>--map needs --data for the table “%1”.</source>
      <translation>--map にはテーブル「%1」の --data が必要です。</translation>
    </message>
    <message>
      <source>--map takes TABLE.COLUMN=NEW, not “%1”.</source>
      <translation>--map には「%1」ではなく TABLE.COLUMN=NEW を指定します。</translation>
    </message>
    <message>
      <source>Choose restricted, standard or large.</source>
      <translation>restricted、standard、large から選んでください。</translation>
    </message>
    <message>
      <source>Give --data TABLE=FILE.</source>
      <translation>--data TABLE=FILE を指定してください。</translation>
    </message>
    <message>
      <source>Give --passphrase-file.</source>
      <translation>--passphrase-file を指定してください。</translation>
    </message>
    <message>
      <source>More changes that are not listed: %L1.</source>
      <translation>表示していないその他の変更：%L1 件。</translation>
    </message>
    <message>
      <source>Read the file's column NEW as the one that the recipe expects. With no NEW, go on without. Repeatable.</source>
      <translation>ファイルの列 NEW を、レシピが想定する列として読み込みます。NEW を省くと、その列なしで続行します。複数指定できます。</translation>
    </message>
    <message>
      <source>Say which column to use with --map TABLE.COLUMN=NEW.</source>
      <translation>使う列を --map TABLE.COLUMN=NEW で指定してください。</translation>
    </message>
    <message>
      <source>The recipe lists packages that are not installed. If you trust them, add: %1</source>
      <translation>レシピに未インストールのパッケージがあります。信頼できる場合は次を追加してください：%1</translation>
    </message>
    <message>
      <source>The recipe.</source>
      <translation>レシピ。</translation>
    </message>
    <message>
      <source>The sandbox's limits: restricted, standard (default) or large.</source>
      <translation>サンドボックスの上限：restricted、standard（既定）、large。</translation>
    </message>
    <message>
      <source>There is no profile named “%1”.</source>
      <translation>「%1」という名前のプロファイルはありません。</translation>
    </message>
    <message>
      <source>Use this file or folder for one of the recipe's tables. Repeatable.</source>
      <translation>レシピのテーブルにこのファイルまたはフォルダーを使います。複数指定できます。</translation>
    </message>
    <message>
      <source>Versions differ from the recipe's: %1</source>
      <translation>バージョンがレシピと異なります：%1</translation>
    </message>
    <message>
      <source>Warning: %1</source>
      <translation>警告: %1</translation>
    </message>
  </context>
  <context>
    <name>RerunWords</name>
    <message>
      <source>Before</source>
      <translation>以前</translation>
    </message>
    <message>
      <source>Before: %1</source>
      <translation>以前：%1</translation>
    </message>
    <message>
      <source>Changed</source>
      <translation>変化あり</translation>
    </message>
    <message>
      <source>Confirmed</source>
      <translation>確認済み</translation>
    </message>
    <message>
      <source>Figure</source>
      <translation>数値</translation>
    </message>
    <message>
      <source>Figures before and now</source>
      <translation>以前と現在の数値</translation>
    </message>
    <message>
      <source>No longer there</source>
      <translation>該当なし</translation>
    </message>
    <message>
      <source>Now</source>
      <translation>現在</translation>
    </message>
    <message>
      <source>Now: %1</source>
      <translation>現在：%1</translation>
    </message>
    <message>
      <source>The text below was written for the earlier data, and may no longer hold.</source>
      <translation>以下の文章は以前のデータについて書かれたもので、現在は当てはまらない可能性があります。</translation>
    </message>
  </context>
  <context>
    <name>Row</name>
    <message>
      <source>Copied</source>
      <translation>コピー済み</translation>
    </message>
    <message>
      <source>Copy</source>
      <translation>コピー</translation>
    </message>
  </context>
  <context>
    <name>RowParts</name>
    <message>
      <source>Decline</source>
      <translation>拒否</translation>
    </message>
  </context>
  <context>
    <name>RowWording</name>
    <message numerus="yes">
      <source>%1 dropped %Ln row(s) of %2.</source>
      <translation>
        <numerusform>%1 で %2 行のうち %Ln 行が除かれました。</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%1 turned %Ln value(s) of %2 into missing.</source>
      <translation>
        <numerusform>%1 で %2 個のうち %Ln 個の値が欠損になりました。</numerusform>
      </translation>
    </message>
    <message>
      <source>(missing)</source>
      <translation>（欠損）</translation>
    </message>
    <message numerus="yes">
      <source>A join added %Ln row(s) by repeating others: %1 went in and %2 came out.</source>
      <translation>
        <numerusform>結合で行が繰り返され、%Ln 行増えました：%1 行が %2 行になりました。</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>A join dropped %Ln unmatched row(s) of the %1 in its left table.</source>
      <translation>
        <numerusform>結合で、左のテーブルの %1 行のうち一致しない %Ln 行が除かれました。</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>A join dropped %Ln unmatched row(s) of the %1 in its right table.</source>
      <translation>
        <numerusform>結合で、右のテーブルの %1 行のうち一致しない %Ln 行が除かれました。</numerusform>
      </translation>
    </message>
    <message>
      <source>Columns: %1.</source>
      <translation>列：%1。</translation>
    </message>
    <message>
      <source>For example: %1.</source>
      <translation>例：%1。</translation>
    </message>
    <message numerus="yes">
      <source>Grouping left out %Ln row(s) of %1, whose key is missing.</source>
      <translation>
        <numerusform>グループ化で、%1 行のうちキーが欠損している %Ln 行が除かれました。</numerusform>
      </translation>
    </message>
    <message>
      <source>Line %1: %2</source>
      <translation>%1 行目：%2</translation>
    </message>
    <message numerus="yes">
      <source>The left table has %Ln duplicate key(s): %1.</source>
      <translation>
        <numerusform>左のテーブルに重複キーが %Ln 個あります：%1。</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>The right table has %Ln duplicate key(s): %1.</source>
      <translation>
        <numerusform>右のテーブルに重複キーが %Ln 個あります：%1。</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>The step has %Ln more warning(s) of this kind.</source>
      <translation>
        <numerusform>このステップには同種の警告があと %Ln 件あります。</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>These are the totals of %Ln call(s).</source>
      <translation>
        <numerusform>%Ln 回の呼び出しの合計です。</numerusform>
      </translation>
    </message>
    <message>
      <source>“%1”</source>
      <translation>「%1」</translation>
    </message>
  </context>
  <context>
    <name>RunCommand</name>
    <message>
      <source>%1 could not be read: %2.</source>
      <translation>%1 を読み込めませんでした: %2。</translation>
    </message>
    <message>
      <source>%1 is empty.</source>
      <translation>%1 は空です。</translation>
    </message>
    <message>
      <source>%1 is longer than the limit of %2 characters.</source>
      <translation>%1 が上限の %2 文字を超えています。</translation>
    </message>
    <message>
      <source>%1 is not UTF-8 text.</source>
      <translation>%1 は UTF-8 のテキストではありません。</translation>
    </message>
    <message>
      <source>The Python to run, or - for standard input.</source>
      <translation>実行する Python ファイル。標準入力の場合は - を指定します。</translation>
    </message>
    <message>
      <source>Warning: %1</source>
      <translation>警告: %1</translation>
    </message>
  </context>
  <context>
    <name>Runtime</name>
    <message>
      <source>Assay's Python code %1 is missing.</source>
      <translation>Assay の Python コード %1 が見つかりません。</translation>
    </message>
    <message>
      <source>Python could not run: %1</source>
      <translation>Python を実行できませんでした：%1</translation>
    </message>
    <message>
      <source>Reinstall Assay or, in a checkout, run ./dev build.</source>
      <translation>Assay を再インストールするか、ソースのフォルダーで ./dev build を実行してください。</translation>
    </message>
    <message>
      <source>Repair the runtime in Settings, under Packages.</source>
      <translation>設定の「パッケージ」でランタイムを修復してください。</translation>
    </message>
    <message>
      <source>The Python runtime %1 is missing.</source>
      <translation>Python の実行環境 %1 が見つかりません。</translation>
    </message>
    <message>
      <source>The sandbox helper %1 is missing.</source>
      <translation>サンドボックスのヘルパー %1 が見つかりません。</translation>
    </message>
  </context>
  <context>
    <name>SandboxMessages</name>
    <message>
      <source>%1 is not installed.</source>
      <translation>%1 がインストールされていません。</translation>
    </message>
    <message>
      <source>AppArmor does not let bubblewrap create a sandbox. To allow it, run: %1</source>
      <translation>AppArmor が bubblewrap によるサンドボックスの作成を許可していません。許可するには次を実行してください: %1</translation>
    </message>
    <message>
      <source>Build the image in Settings, under Container.</source>
      <translation>設定の「コンテナー」でイメージをビルドしてください。</translation>
    </message>
    <message>
      <source>Check the engine and its options in Settings, under Container.</source>
      <translation>設定の「コンテナー」でエンジンとそのオプションを確認してください。</translation>
    </message>
    <message>
      <source>Choose another folder, or do not let code write to it.</source>
      <translation>別のフォルダーを選ぶか、コードの書き込みを許可しないでください。</translation>
    </message>
    <message>
      <source>Code cannot run, because the persistent workspace overlaps %1, which code must not change.</source>
      <translation>永続作業フォルダーが、コードで変更してはならない %1 と重なっているため、コードを実行できません。</translation>
    </message>
    <message>
      <source>Code cannot run, because the sandbox did not start (%1).</source>
      <translation>サンドボックスが起動しなかったため、コードを実行できません（%1）。</translation>
    </message>
    <message>
      <source>Code cannot run, because the sandbox program bubblewrap is not installed.</source>
      <translation>サンドボックス用のプログラム bubblewrap がインストールされていないため、コードを実行できません。</translation>
    </message>
    <message>
      <source>Code from an earlier step was still running.</source>
      <translation>以前のステップのコードがまだ動いていました。</translation>
    </message>
    <message>
      <source>Code that an earlier step left running used more than %1 of processor time.</source>
      <translation>以前のステップから動き続けていたコードが、%1を超える CPU 時間を使いました。</translation>
    </message>
    <message>
      <source>Install a container engine (on Debian or Ubuntu: sudo apt install podman), or run code on this computer.</source>
      <translation>コンテナーエンジンをインストールする（Debian や Ubuntu では sudo apt install podman）か、このコンピューターでコードを実行してください。</translation>
    </message>
    <message>
      <source>Install it (on Debian or Ubuntu: sudo apt install bubblewrap), then restart Assay.</source>
      <translation>インストールしてから（Debian や Ubuntu では sudo apt install bubblewrap）、Assay を再起動してください。</translation>
    </message>
    <message>
      <source>Installs, allowed domains and child processes are off.</source>
      <translation>インストール、許可ドメイン、子プロセスは使えません。</translation>
    </message>
    <message>
      <source>Neither Podman nor Docker is installed.</source>
      <translation>Podman も Docker もインストールされていません。</translation>
    </message>
    <message>
      <source>Python crashed with signal %1 (%2).</source>
      <translation>Python がシグナル %1 で異常終了しました（%2）。</translation>
    </message>
    <message>
      <source>Python exited with status %1.</source>
      <translation>Python がステータス %1 で終了しました。</translation>
    </message>
    <message>
      <source>Python had to be ended by force.</source>
      <translation>Python を強制終了しました。</translation>
    </message>
    <message>
      <source>Python was ended because it passed its CPU limit.</source>
      <translation>CPU の上限を超えたため、Python を終了しました。</translation>
    </message>
    <message>
      <source>Python was ended because it passed its disk limit.</source>
      <translation>ディスクの上限を超えたため、Python を終了しました。</translation>
    </message>
    <message>
      <source>Python was ended because it passed its memory limit.</source>
      <translation>メモリの上限を超えたため、Python を終了しました。</translation>
    </message>
    <message>
      <source>Python was ended because it passed its process limit.</source>
      <translation>プロセス数の上限を超えたため、Python を終了しました。</translation>
    </message>
    <message>
      <source>Python was ended because it passed its time limit.</source>
      <translation>時間の上限を超えたため、Python を終了しました。</translation>
    </message>
    <message>
      <source>Python was ended because it sent a malformed or oversized message.</source>
      <translation>不正または大きすぎるメッセージを送信したため、Python を終了しました。</translation>
    </message>
    <message>
      <source>Run assay doctor to check the installation.</source>
      <translation>assay doctor を実行して、インストールを確認してください。</translation>
    </message>
    <message>
      <source>Start Assay directly, not from within another sandbox.</source>
      <translation>Assay は別のサンドボックス内からではなく、直接起動してください。</translation>
    </message>
    <message>
      <source>Start Docker, or run podman machine start, and try again.</source>
      <translation>Docker を起動するか podman machine start を実行して、もう一度お試しください。</translation>
    </message>
    <message>
      <source>The container did not start (%1).</source>
      <translation>コンテナーが起動しませんでした（%1）。</translation>
    </message>
    <message>
      <source>The container engine is not running.</source>
      <translation>コンテナーエンジンが起動していません。</translation>
    </message>
    <message>
      <source>The container image %1 does not exist.</source>
      <translation>コンテナーイメージ %1 は存在しません。</translation>
    </message>
    <message>
      <source>The container image %1 does not hold the runtime of this version of Assay.</source>
      <translation>コンテナーイメージ %1 には、このバージョンの Assay のランタイムが含まれていません。</translation>
    </message>
    <message>
      <source>The container was not set up as Assay requires (%1).</source>
      <translation>コンテナーが Assay の要件どおりに構成されませんでした（%1）。</translation>
    </message>
    <message>
      <source>The sandbox program bubblewrap cannot start.</source>
      <translation>サンドボックスプログラム bubblewrap を起動できません。</translation>
    </message>
    <message>
      <source>The sandbox program bubblewrap is not installed.</source>
      <translation>サンドボックスプログラム bubblewrap がインストールされていません。</translation>
    </message>
    <message>
      <source>The step hit the CPU limit of the %1 profile (%2 of processor time).</source>
      <translation>ステップが %1 プロファイルの CPU の上限（プロセッサ時間 %2）に達しました。</translation>
    </message>
    <message>
      <source>The step hit the disk limit of the %1 profile (%2, or 20,000 files, in the workspace). Delete files there to make room.</source>
      <translation>ステップが「%1」プロファイルのディスクの上限（作業フォルダー内で %2、または 20,000 ファイル）に達しました。ファイルを削除して空きを作ってください。</translation>
    </message>
    <message>
      <source>The step hit the memory limit of the %1 profile (%2).</source>
      <translation>ステップが「%1」プロファイルのメモリの上限（%2）に達しました。</translation>
    </message>
    <message>
      <source>The step hit the output limit of the %1 profile (%2, or 5,000 separate outputs).</source>
      <translation>ステップが「%1」プロファイルの出力の上限（%2、または 5,000 件）に達しました。</translation>
    </message>
    <message numerus="yes">
      <source>The step hit the process limit of the %1 profile (%n process(es), or 2,048 threads).</source>
      <translation>
        <numerusform>ステップが「%1」プロファイルのプロセス数の上限（%n プロセス、または 2,048 スレッド）に達しました。</numerusform>
      </translation>
    </message>
    <message>
      <source>The step hit the process limit of the %1 profile (no child processes).</source>
      <translation>ステップが「%1」プロファイルのプロセス数の上限（子プロセス不可）に達しました。</translation>
    </message>
    <message>
      <source>The step hit the process limit: this system allows no child processes.</source>
      <translation>ステップがプロセス数の上限に達しました。このシステムでは子プロセスを使えません。</translation>
    </message>
    <message>
      <source>The step hit the time limit of the %1 profile (%2).</source>
      <translation>ステップが「%1」プロファイルの時間の上限（%2）に達しました。</translation>
    </message>
    <message>
      <source>This system does not allow user namespaces. An administrator can set user.max_user_namespaces above 0 and, where it exists, kernel.unprivileged_userns_clone to 1. A container must allow them too.</source>
      <translation>このシステムではユーザー名前空間が許可されていません。管理者は user.max_user_namespaces を 1 以上に、kernel.unprivileged_userns_clone がある場合は 1 に設定できます。コンテナー内では、コンテナー側の許可も必要です。</translation>
    </message>
    <message>
      <source>Use Podman, which needs no special rights, or ask an administrator.</source>
      <translation>特別な権限が不要な Podman を使うか、管理者に相談してください。</translation>
    </message>
    <message>
      <source>Your account may not use Docker.</source>
      <translation>お使いのアカウントには Docker を使う権限がありません。</translation>
    </message>
  </context>
  <context>
    <name>ScratchFolder</name>
    <message>
      <source>No temporary folder could be made: %1.</source>
      <translation>一時フォルダーを作成できませんでした: %1。</translation>
    </message>
  </context>
  <context>
    <name>Sealed</name>
    <message>
      <source>Free some memory and try again.</source>
      <translation>メモリを空けて、もう一度お試しください。</translation>
    </message>
    <message>
      <source>OpenSSL could not encrypt or decrypt.</source>
      <translation>OpenSSL で暗号化または復号ができませんでした。</translation>
    </message>
  </context>
  <context>
    <name>Secret</name>
    <message>
      <source>a password</source>
      <translation>パスワード</translation>
    </message>
    <message>
      <source>a private key</source>
      <translation>秘密鍵</translation>
    </message>
    <message>
      <source>an API key</source>
      <translation>API キー</translation>
    </message>
    <message>
      <source>an access token</source>
      <translation>アクセストークン</translation>
    </message>
  </context>
  <context>
    <name>SentCommand</name>
    <message>
      <source>--%1 takes a whole number from 1.</source>
      <translation>--%1 には 1 以上の整数を指定します。</translation>
    </message>
    <message>
      <source>--project is missing.</source>
      <translation>--project がありません。</translation>
    </message>
    <message>
      <source>Conversation %1</source>
      <translation>会話 %1</translation>
    </message>
    <message>
      <source>Give either --request or --search.</source>
      <translation>--request と --search のどちらかを指定してください。</translation>
    </message>
    <message>
      <source>No request was found.</source>
      <translation>リクエストは見つかりませんでした。</translation>
    </message>
    <message>
      <source>Only those of this conversation.</source>
      <translation>この会話のものだけ。</translation>
    </message>
    <message>
      <source>Only those that hold this text.</source>
      <translation>このテキストを含むものだけ。</translation>
    </message>
    <message>
      <source>Print this request's body, byte for byte. The conversation is the latest unless one is given.</source>
      <translation>このリクエストの本文をそのまま出力します。会話を指定しない場合は最新の会話です。</translation>
    </message>
    <message>
      <source>The project whose requests to list.</source>
      <translation>リクエストを一覧表示するプロジェクト。</translation>
    </message>
    <message>
      <source>There is no conversation %1.</source>
      <translation>会話 %1 はありません。</translation>
    </message>
  </context>
  <context>
    <name>SentFile</name>
    <message>
      <source>%1 was saved by a newer version of Assay.</source>
      <translation>%1 は新しいバージョンの Assay で保存されています。</translation>
    </message>
    <message>
      <source>The record of request %1 in %2 is damaged.</source>
      <translation>%2 にあるリクエスト %1 の記録が破損しています。</translation>
    </message>
    <message>
      <source>There is no request %1.</source>
      <translation>リクエスト %1 はありません。</translation>
    </message>
  </context>
  <context>
    <name>SentPages</name>
    <message>
      <source>Address and headers</source>
      <translation>アドレスとヘッダー</translation>
    </message>
    <message>
      <source>All of this request had been sent before.</source>
      <translation>このリクエストの内容はすべて送信済みのものです。</translation>
    </message>
    <message>
      <source>Answer</source>
      <translation>回答</translation>
    </message>
    <message>
      <source>Assay's instructions</source>
      <translation>Assay の指示</translation>
    </message>
    <message>
      <source>Body</source>
      <translation>本文</translation>
    </message>
    <message>
      <source>Call of %1</source>
      <translation>%1 の呼び出し</translation>
    </message>
    <message>
      <source>Message %1: Claude's own, sent back</source>
      <translation>メッセージ %1：Claude 自身のものを再送</translation>
    </message>
    <message>
      <source>Message %1: from this computer</source>
      <translation>メッセージ %1：このコンピューターから</translation>
    </message>
    <message>
      <source>Options and tools</source>
      <translation>オプションとツール</translation>
    </message>
    <message>
      <source>Result of a call</source>
      <translation>呼び出しの結果</translation>
    </message>
    <message>
      <source>Thinking</source>
      <translation>思考</translation>
    </message>
    <message>
      <source>Tool and transport</source>
      <translation>ツールとトランスポート</translation>
    </message>
  </context>
  <context>
    <name>SentRequest</name>
    <message>
      <source>%1, try %2</source>
      <translation>%1、%2 回目</translation>
    </message>
    <message>
      <source>HTTP %1</source>
      <translation>HTTP %1</translation>
    </message>
    <message>
      <source>MCP client</source>
      <translation>MCP クライアント</translation>
    </message>
    <message>
      <source>No response</source>
      <translation>応答なし</translation>
    </message>
    <message>
      <source>Request %1</source>
      <translation>リクエスト %1</translation>
    </message>
    <message>
      <source>Request %1, for a summary</source>
      <translation>リクエスト %1（要約用）</translation>
    </message>
    <message>
      <source>Result %1: %2</source>
      <translation>結果 %1：%2</translation>
    </message>
  </context>
  <context>
    <name>ServeCommand</name>
    <message>
      <source>Add this computer there, in Settings.</source>
      <translation>そちらの設定で、このコンピューターを追加してください。</translation>
    </message>
    <message>
      <source>This command is for another computer's Assay, which starts it over ssh, without --json.</source>
      <translation>このコマンドは、別のコンピューターの Assay が ssh 経由で --json なしで起動するためのものです。</translation>
    </message>
  </context>
  <context>
    <name>Server</name>
    <message>
      <source>A server's name has up to 40 letters, digits, dots, hyphens and underscores, and starts with a letter or a digit.</source>
      <translation>サーバー名は英字、数字、ドット、ハイフン、アンダースコアの 40 文字以内で、先頭は英字か数字にします。</translation>
    </message>
    <message>
      <source>Add it in Settings, or choose another place to run code.</source>
      <translation>設定で追加するか、別の実行場所を選んでください。</translation>
    </message>
    <message>
      <source>The host must be a name or an IP address, with nothing else.</source>
      <translation>ホストには、名前か IP アドレスだけを指定してください。</translation>
    </message>
    <message>
      <source>The path of assay on the server must start with / or ~/, and hold only letters from A to Z, digits and these: %1</source>
      <translation>サーバー上の assay のパスは / または ~/ で始まる必要があり、使えるのは A から Z の英字、数字と次の文字だけです：%1</translation>
    </message>
    <message>
      <source>The path “%1” must start with / or ~/, and hold none of these: %2</source>
      <translation>パス「%1」は / または ~/ で始まる必要があり、次の文字は使えません：%2</translation>
    </message>
    <message>
      <source>The port must be a number from 1 to 65535.</source>
      <translation>ポートは 1 から 65535 までの数にしてください。</translation>
    </message>
    <message>
      <source>The stored host key is damaged. Remove the server and add it again.</source>
      <translation>保存されているホストキーが破損しています。サーバーを削除して、追加し直してください。</translation>
    </message>
    <message>
      <source>There is no server named “%1”.</source>
      <translation>「%1」という名前のサーバーはありません。</translation>
    </message>
    <message>
      <source>“%1” is not a user name.</source>
      <translation>「%1」はユーザー名として正しくありません。</translation>
    </message>
  </context>
  <context>
    <name>ServerMessages</name>
    <message>
      <source>A workspace holds more than 100,000 files, too many to share with the server %1.</source>
      <translation>作業フォルダーのファイルが 100,000 個を超えており、サーバー %1 と共有できません。</translation>
    </message>
    <message>
      <source>Assay did not start on the server %1 (%2).</source>
      <translation>サーバー %1 で Assay が起動しませんでした（%2）。</translation>
    </message>
    <message>
      <source>Assay never asks for a password. Check the user name, and use a key that is in your ssh agent or has no passphrase.</source>
      <translation>Assay がパスワードを尋ねることはありません。ユーザー名を確認し、ssh エージェントに登録済みのキーか、パスフレーズのないキーを使ってください。</translation>
    </message>
    <message>
      <source>Assay was not found on the server %1.</source>
      <translation>サーバー %1 に Assay が見つかりません。</translation>
    </message>
    <message>
      <source>Check its address, and that ssh connects to it from a terminal.</source>
      <translation>アドレスと、ターミナルから ssh で接続できるかを確認してください。</translation>
    </message>
    <message>
      <source>Check that both computers have free disk space.</source>
      <translation>両方のコンピューターのディスクに空き容量があるか確認してください。</translation>
    </message>
    <message>
      <source>Choose a smaller folder, or run code on this computer.</source>
      <translation>より小さいフォルダーを選ぶか、このコンピューターでコードを実行してください。</translation>
    </message>
    <message>
      <source>Code cannot run on the server %1, because its sandbox did not start (%2).</source>
      <translation>サンドボックスが起動しなかったため、サーバー %1 でコードを実行できません（%2）。</translation>
    </message>
    <message>
      <source>Delete some, or reset the workspace.</source>
      <translation>一部を削除するか、作業フォルダーをリセットしてください。</translation>
    </message>
    <message>
      <source>Files could not be copied to or from the server %1 (%2).</source>
      <translation>サーバー %1 との間でファイルをコピーできませんでした（%2）。</translation>
    </message>
    <message>
      <source>Finished steps and their files are kept.</source>
      <translation>完了したステップとそのファイルは残ります。</translation>
    </message>
    <message>
      <source>If its administrator confirms the change, remove the old key from known_hosts, then remove the server and add it again.</source>
      <translation>サーバーの管理者に変更を確認できた場合は、known_hosts から古いキーを削除し、サーバーを削除して追加し直してください。</translation>
    </message>
    <message>
      <source>Install OpenSSH (on Debian or Ubuntu: sudo apt install openssh-client).</source>
      <translation>OpenSSH をインストールしてください（Debian や Ubuntu では sudo apt install openssh-client）。</translation>
    </message>
    <message>
      <source>Install it there, or give its path in the server's settings.</source>
      <translation>サーバーにインストールするか、サーバーの設定でパスを指定してください。</translation>
    </message>
    <message>
      <source>Install the same release as here (%1).</source>
      <translation>こちらと同じバージョン（%1）をインストールしてください。</translation>
    </message>
    <message>
      <source>Run assay doctor there.</source>
      <translation>そのサーバーで assay doctor を実行してください。</translation>
    </message>
    <message>
      <source>Test the server in Settings to confirm its key, or connect to it once with ssh.</source>
      <translation>設定でサーバーをテストしてキーを確認するか、一度 ssh で接続してください。</translation>
    </message>
    <message>
      <source>The connection to the server %1 was closed, because it sent something that is not allowed (%2).</source>
      <translation>サーバー %1 が許可されていない内容を送信したため、接続を閉じました（%2）。</translation>
    </message>
    <message>
      <source>The connection to the server %1 was lost.</source>
      <translation>サーバー %1 との接続が切れました。</translation>
    </message>
    <message>
      <source>The host key of the server %1 has changed, so nothing was sent. Someone may be intercepting the connection.</source>
      <translation>サーバー %1 のホストキーが変わっているため、何も送信していません。第三者が接続を傍受している可能性があります。</translation>
    </message>
    <message>
      <source>The host key of the server %1 is not known, so nothing was sent.</source>
      <translation>サーバー %1 のホストキーが未確認のため、何も送信していません。</translation>
    </message>
    <message>
      <source>The persistent workspace is too large to copy to the server %1: the limit is 4 GB and 20,000 files.</source>
      <translation>永続作業フォルダーが大きすぎて、サーバー %1 にコピーできません。上限は 4 GB、20,000 ファイルです。</translation>
    </message>
    <message>
      <source>The program ssh is not installed.</source>
      <translation>ssh プログラムがインストールされていません。</translation>
    </message>
    <message>
      <source>The server %1 could not be reached (%2).</source>
      <translation>サーバー %1 に接続できませんでした（%2）。</translation>
    </message>
    <message>
      <source>The server %1 has an older version of Assay.</source>
      <translation>サーバー %1 の Assay は古いバージョンです。</translation>
    </message>
    <message>
      <source>The server %1 has another version of Assay (%2).</source>
      <translation>サーバー %1 の Assay は別のバージョンです（%2）。</translation>
    </message>
    <message>
      <source>The server %1 refused the login.</source>
      <translation>サーバー %1 がログインを拒否しました。</translation>
    </message>
  </context>
  <context>
    <name>ServiceWords</name>
    <message>
      <source>Changed to fit the workbook</source>
      <translation>ブックに合わせた変更</translation>
    </message>
    <message>
      <source>Chart</source>
      <translation>グラフ</translation>
    </message>
    <message>
      <source>Code</source>
      <translation>コード</translation>
    </message>
    <message>
      <source>Method</source>
      <translation>方法</translation>
    </message>
    <message>
      <source>No temporary folder could be made: %1.</source>
      <translation>一時フォルダーを作成できませんでした: %1。</translation>
    </message>
    <message>
      <source>Summary</source>
      <translation>概要</translation>
    </message>
    <message>
      <source>Table</source>
      <translation>テーブル</translation>
    </message>
  </context>
  <context>
    <name>SetAside</name>
    <message>
      <source>Line %1</source>
      <translation>%1 行目</translation>
    </message>
    <message>
      <source>Lines %1–%2</source>
      <translation>%1～%2 行目</translation>
    </message>
    <message>
      <source>Lines not listed here: %L1</source>
      <translation>ここに表示していない行数: %L1</translation>
    </message>
  </context>
  <context>
    <name>Source</name>
    <message>
      <source>Pasted text</source>
      <translation>貼り付けたテキスト</translation>
    </message>
  </context>
  <context>
    <name>SourceFile</name>
    <message>
      <source>%1 could not be read: %2.</source>
      <translation>%1 を読み込めませんでした: %2。</translation>
    </message>
    <message>
      <source>%1 does not exist.</source>
      <translation>%1 は存在しません。</translation>
    </message>
    <message>
      <source>%1 is a device, not a file.</source>
      <translation>%1 はファイルではなく、デバイスです。</translation>
    </message>
    <message>
      <source>%1 is a folder.</source>
      <translation>%1 はフォルダーです。</translation>
    </message>
    <message>
      <source>%1 is a pipe or a socket, not a file.</source>
      <translation>%1 はファイルではなく、パイプまたはソケットです。</translation>
    </message>
    <message>
      <source>%1 leads through a link, and Assay follows no link in a workspace.</source>
      <translation>%1 はリンクを経由しています。Assay は作業フォルダー内のリンクをたどりません。</translation>
    </message>
    <message>
      <source>Add the files in it instead.</source>
      <translation>中のファイルを追加してください。</translation>
    </message>
    <message>
      <source>Cancelled.</source>
      <translation>キャンセルしました。</translation>
    </message>
    <message>
      <source>Save the data to a file first.</source>
      <translation>先にデータをファイルに保存してください。</translation>
    </message>
  </context>
  <context>
    <name>SourceWalk</name>
    <message>
      <source>%1 has too many files for one table. The limit is %2 data files.</source>
      <translation>%1 はファイルが多すぎて 1 つのテーブルにできません。データファイルの上限は %2 個です。</translation>
    </message>
    <message>
      <source>Choose a smaller folder, or fewer files.</source>
      <translation>もっと小さいフォルダーを選ぶか、ファイルを減らしてください。</translation>
    </message>
    <message>
      <source>Files with an unusual ending can be added one by one.</source>
      <translation>一般的でない拡張子のファイルは、1 つずつ追加できます。</translation>
    </message>
    <message>
      <source>The folder %1 holds no data files.</source>
      <translation>フォルダー %1 にはデータファイルがありません。</translation>
    </message>
  </context>
  <context>
    <name>Spending</name>
    <message>
      <source>$%1</source>
      <translation>$%1</translation>
    </message>
    <message>
      <source>%1 plus an unknown price</source>
      <translation>%1 と料金不明分</translation>
    </message>
    <message>
      <source>Tokens: %1 in (%2 read from the cache, %3 written to it), %4 out</source>
      <translation>トークン: 入力 %1（キャッシュ読み取り %2、書き込み %3）、出力 %4</translation>
    </message>
    <message>
      <source>price unknown</source>
      <translation>料金不明</translation>
    </message>
  </context>
  <context>
    <name>StagingWords</name>
    <message>
      <source>%1 could not be written: %2.</source>
      <translation>%1 を書き込めませんでした: %2。</translation>
    </message>
    <message>
      <source>%1 is a folder or a device, not a file.</source>
      <translation>%1 はファイルではなく、フォルダーまたはデバイスです。</translation>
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
      <translation>相関</translation>
    </message>
    <message>
      <source>Histogram of %1</source>
      <translation>%1 のヒストグラム</translation>
    </message>
    <message>
      <source>How does %1 differ by %2 in %3?</source>
      <translation>%3 の %1 は %2 によってどう異なりますか？</translation>
    </message>
    <message>
      <source>How has %1 in %2 changed over time?</source>
      <translation>%2 の %1 は時間とともにどう変化しましたか？</translation>
    </message>
    <message>
      <source>Is %1 related to %2 in %3?</source>
      <translation>%3 の %1 と %2 に関係はありますか？</translation>
    </message>
    <message>
      <source>List the columns</source>
      <translation>列の一覧</translation>
    </message>
    <message>
      <source>Missing values</source>
      <translation>欠損値</translation>
    </message>
    <message>
      <source>Rows by %1</source>
      <translation>%1 別の行数</translation>
    </message>
    <message>
      <source>Rows over time</source>
      <translation>行数の推移</translation>
    </message>
    <message>
      <source>Scatter plot of %1 and %2</source>
      <translation>%1 と %2 の散布図</translation>
    </message>
    <message>
      <source>Summary statistics</source>
      <translation>要約統計量</translation>
    </message>
    <message>
      <source>Time axis</source>
      <translation>時間軸</translation>
    </message>
    <message>
      <source>Trend of %1 over time</source>
      <translation>%1 の推移</translation>
    </message>
    <message>
      <source>Value</source>
      <translation>値</translation>
    </message>
    <message>
      <source>What stands out in %1, and what looks wrong?</source>
      <translation>%1 で目立つ点や、おかしく見える点は何ですか？</translation>
    </message>
    <message>
      <source>Which values of %1 are most common in %2?</source>
      <translation>%2 で最も多い %1 の値は何ですか？</translation>
    </message>
    <message>
      <source>X axis</source>
      <translation>X 軸</translation>
    </message>
    <message>
      <source>Y axis</source>
      <translation>Y 軸</translation>
    </message>
  </context>
  <context>
    <name>StarterWriter</name>
    <message>
      <source>DuckDB goes through every row without loading the table. Infinities are left out.</source>
      <translation>DuckDB はテーブルをメモリに読み込まずに全行を処理します。無限大の値は省きます。</translation>
    </message>
    <message>
      <source>Pearson correlation</source>
      <translation>ピアソン相関</translation>
    </message>
    <message>
      <source>Pearson correlation, estimated from %1 random rows</source>
      <translation>ピアソン相関（無作為に選んだ %1 行から推定）</translation>
    </message>
    <message>
      <source>Quartiles are estimated from a random sample.</source>
      <translation>四分位数は無作為標本からの推定値です。</translation>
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
      <translation>%1 分</translation>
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
      <translation>この回答が終わる前に Assay が終了しました。ここまでの内容は保存されています。</translation>
    </message>
    <message>
      <source>Claude declined to answer (%1). Reword the question, or choose another model.</source>
      <translation>Claude は回答を控えました（%1）。質問を言い換えるか、別のモデルを選んでください。</translation>
    </message>
    <message>
      <source>Claude declined to answer. Reword the question, or choose another model.</source>
      <translation>Claude は回答を控えました。質問を言い換えるか、別のモデルを選んでください。</translation>
    </message>
    <message>
      <source>Claude ended without an answer.</source>
      <translation>Claude は回答せずに終了しました。</translation>
    </message>
    <message numerus="yes">
      <source>Claude paused after %n step(s), the most allowed in one go.</source>
      <translation>
        <numerusform>一度に実行できる上限の %n ステップに達したため、Claude は一時停止しました。</numerusform>
      </translation>
    </message>
    <message>
      <source>Claude paused because the same error keeps coming back: %1</source>
      <translation>同じエラーが繰り返されるため、Claude は一時停止しました: %1</translation>
    </message>
    <message>
      <source>Stopped.</source>
      <translation>停止しました。</translation>
    </message>
    <message>
      <source>The reply reached its length limit and was cut short.</source>
      <translation>応答が長さの上限に達したため、途中で切れました。</translation>
    </message>
  </context>
  <context>
    <name>WorkbookWords</name>
    <message>
      <source>First quartile</source>
      <translation>第 1 四分位数</translation>
    </message>
    <message>
      <source>Lower whisker</source>
      <translation>ひげの下端</translation>
    </message>
    <message>
      <source>Median</source>
      <translation>中央値</translation>
    </message>
    <message>
      <source>Third quartile</source>
      <translation>第 3 四分位数</translation>
    </message>
    <message>
      <source>Upper whisker</source>
      <translation>ひげの上端</translation>
    </message>
  </context>
  <context>
    <name>WorkspaceFile</name>
    <message numerus="yes">
      <source>%Ln file(s), %1</source>
      <translation>
        <numerusform>%Ln 個のファイル、%1</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>At least %Ln file(s), %1</source>
      <translation>
        <numerusform>%Ln 個以上のファイル、%1</numerusform>
      </translation>
    </message>
    <message>
      <source>Persistent workspace</source>
      <translation>永続作業フォルダー</translation>
    </message>
    <message>
      <source>Temporary workspace</source>
      <translation>一時作業フォルダー</translation>
    </message>
  </context>
  <context>
    <name>WorkspaceFiles</name>
    <message>
      <source>%1 changed while it was being copied.</source>
      <translation>%1 はコピー中に変更されました。</translation>
    </message>
    <message>
      <source>%1 could not be copied: %2.</source>
      <translation>%1 をコピーできませんでした：%2。</translation>
    </message>
    <message>
      <source>%1 could not be deleted: %2.</source>
      <translation>%1 を削除できませんでした：%2。</translation>
    </message>
    <message>
      <source>%1 could not be moved to the trash, so only part of the workspace was emptied.</source>
      <translation>%1 をゴミ箱に移動できなかったため、作業フォルダーは一部だけ空になりました。</translation>
    </message>
    <message>
      <source>%1 exists already.</source>
      <translation>%1 はすでに存在します。</translation>
    </message>
    <message>
      <source>%1 is not available, so nothing was deleted.</source>
      <translation>%1 を利用できないため、何も削除していません。</translation>
    </message>
    <message>
      <source>Choose another name.</source>
      <translation>別の名前を選んでください。</translation>
    </message>
    <message>
      <source>Give a relative path with no “..” in it.</source>
      <translation>「..」を含まない相対パスを指定してください。</translation>
    </message>
    <message>
      <source>No file was named.</source>
      <translation>ファイルが指定されていません。</translation>
    </message>
    <message>
      <source>The folder is too large to copy. The limits are %1 files and %2 levels.</source>
      <translation>フォルダーが大きすぎてコピーできません。上限は %1 ファイル、%2 階層です。</translation>
    </message>
    <message>
      <source>“%1” is not a path within the workspace.</source>
      <translation>「%1」は作業フォルダー内のパスではありません。</translation>
    </message>
  </context>
  <context>
    <name>WorkspaceOptions</name>
    <message>
      <source>--files needs a folder.</source>
      <translation>--files にはフォルダーが必要です。</translation>
    </message>
    <message>
      <source>Choose local, container, or ssh:NAME for a server that you added in Settings.</source>
      <translation>local、container、または設定で追加したサーバーなら ssh:NAME を選んでください。</translation>
    </message>
    <message>
      <source>Let code write to the persistent workspace.</source>
      <translation>コードに永続作業フォルダーへの書き込みを許可します。</translation>
    </message>
    <message>
      <source>Make this folder the persistent workspace, read-only to code.</source>
      <translation>このフォルダーを永続作業フォルダーにします。コードからは読み取り専用です。</translation>
    </message>
    <message>
      <source>There is no back end named “%1”.</source>
      <translation>「%1」という実行場所はありません。</translation>
    </message>
    <message>
      <source>Where code runs: local (default), container or ssh:NAME.</source>
      <translation>コードの実行場所：local（既定）、container、ssh:NAME。</translation>
    </message>
  </context>
  <context>
    <name>assay::AccessTokens</name>
    <message>
      <source>%1 is damaged, or from a newer version of Assay.</source>
      <translation>%1 は破損しているか、新しいバージョンの Assay のものです。</translation>
    </message>
    <message>
      <source>%1 was removed in the meantime.</source>
      <translation>%1 はその間に削除されました。</translation>
    </message>
    <message>
      <source>A token is never sent over plain http, except to this computer.</source>
      <translation>このコンピューター宛てを除き、トークンを暗号化されていない http で送信することはありません。</translation>
    </message>
    <message>
      <source>A token is one line of at most %1 ASCII characters.</source>
      <translation>トークンは ASCII 文字 %1 文字以内の 1 行です。</translation>
    </message>
    <message>
      <source>Enter the token again in Settings.</source>
      <translation>設定でトークンをもう一度入力してください。</translation>
    </message>
    <message>
      <source>Give a name, with a port or http:// if it needs one.</source>
      <translation>名前を指定してください。必要ならポートや http:// を付けます。</translation>
    </message>
    <message>
      <source>That is not a host.</source>
      <translation>ホストとして正しくありません。</translation>
    </message>
    <message>
      <source>The keychain no longer has the token for %1.</source>
      <translation>%1 のトークンがキーチェーンからなくなっています。</translation>
    </message>
    <message>
      <source>The list holds at most %1 hosts.</source>
      <translation>登録できるホストは %1 件までです。</translation>
    </message>
    <message>
      <source>The token is empty.</source>
      <translation>トークンが空です。</translation>
    </message>
    <message>
      <source>The token may still be stored in it.</source>
      <translation>トークンがキーチェーンに残っている可能性があります。</translation>
    </message>
    <message>
      <source>Update Assay, or delete the file and restart.</source>
      <translation>Assay を更新するか、ファイルを削除して再起動してください。</translation>
    </message>
    <message>
      <source>Use the host's https address.</source>
      <translation>ホストの https アドレスを使ってください。</translation>
    </message>
  </context>
  <context>
    <name>assay::Action</name>
    <message>
      <source>Background command</source>
      <translation>バックグラウンドコマンド</translation>
    </message>
    <message>
      <source>Check on a command</source>
      <translation>コマンドの状態を確認</translation>
    </message>
    <message>
      <source>Clone repository</source>
      <translation>リポジトリをクローン</translation>
    </message>
    <message>
      <source>Download</source>
      <translation>ダウンロード</translation>
    </message>
    <message>
      <source>Edit file</source>
      <translation>ファイルを編集</translation>
    </message>
    <message>
      <source>Find files</source>
      <translation>ファイルを探す</translation>
    </message>
    <message>
      <source>Git</source>
      <translation>Git</translation>
    </message>
    <message>
      <source>Inspect the sandbox</source>
      <translation>サンドボックスを調べる</translation>
    </message>
    <message>
      <source>List files</source>
      <translation>ファイルを一覧表示</translation>
    </message>
    <message>
      <source>Read file</source>
      <translation>ファイルを読み取る</translation>
    </message>
    <message>
      <source>Search files</source>
      <translation>ファイル内を検索</translation>
    </message>
    <message>
      <source>Search the web</source>
      <translation>ウェブを検索</translation>
    </message>
    <message>
      <source>Stop a command</source>
      <translation>コマンドを停止</translation>
    </message>
    <message>
      <source>Write file</source>
      <translation>ファイルを書き込む</translation>
    </message>
  </context>
  <context>
    <name>assay::ActionRow</name>
    <message>
      <source>Allow</source>
      <translation>許可</translation>
    </message>
    <message>
      <source>Claude wants to do this in the sandbox.</source>
      <translation>Claude がこの操作をサンドボックスで行おうとしています。</translation>
    </message>
    <message>
      <source>Claude wants to make this change wherever the text occurs in the file.</source>
      <translation>Claude は、ファイル内でこのテキストが現れるすべての箇所を変更しようとしています。</translation>
    </message>
    <message>
      <source>Claude’s reason: %1</source>
      <translation>Claude の理由：%1</translation>
    </message>
    <message>
      <source>Collapse %1</source>
      <translation>%1 を折りたたむ</translation>
    </message>
    <message>
      <source>Download</source>
      <translation>ダウンロード</translation>
    </message>
    <message>
      <source>Expand %1</source>
      <translation>%1 を展開</translation>
    </message>
    <message>
      <source>In the project's persistent workspace.</source>
      <translation>プロジェクトの永続作業フォルダー内です。</translation>
    </message>
    <message>
      <source>Pages found</source>
      <translation>見つかったページ</translation>
    </message>
    <message>
      <source>Persistent</source>
      <translation>永続</translation>
    </message>
    <message>
      <source>Stop</source>
      <translation>停止</translation>
    </message>
    <message>
      <source>Stop this background command</source>
      <translation>このバックグラウンドコマンドを停止</translation>
    </message>
    <message>
      <source>The whole address</source>
      <translation>アドレス全体</translation>
    </message>
  </context>
  <context>
    <name>assay::ActivityLine</name>
    <message>
      <source>Try now</source>
      <translation>今すぐ再試行</translation>
    </message>
  </context>
  <context>
    <name>assay::AllowlistProxy</name>
    <message>
      <source>The sandbox's proxy could not start: %1.</source>
      <translation>サンドボックスのプロキシを起動できませんでした：%1。</translation>
    </message>
  </context>
  <context>
    <name>assay::AnswerRow</name>
    <message numerus="yes">
      <source>%n figure(s) traced to results</source>
      <translation>
        <numerusform>%n 個の数値を結果まで追跡済み</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n not computed</source>
      <translation>
        <numerusform>%n 個は未計算</numerusform>
      </translation>
    </message>
    <message>
      <source>Ask the question again.</source>
      <translation>もう一度質問してください。</translation>
    </message>
    <message>
      <source>Asking needs a Claude key.</source>
      <translation>質問するには Claude のキーが必要です。</translation>
    </message>
    <message>
      <source>Claude's answer</source>
      <translation>Claude の回答</translation>
    </message>
    <message>
      <source>Compute it</source>
      <translation>計算する</translation>
    </message>
    <message>
      <source>Compute them</source>
      <translation>すべて計算する</translation>
    </message>
    <message>
      <source>No step computed this in your answer: %1. Compute it in a step that prints it with a label, and correct the answer if it differs.</source>
      <translation>回答の次の数値は、どのステップでも計算されていません：%1。ラベル付きで出力するステップで計算し、異なる場合は回答を訂正してください。</translation>
    </message>
    <message>
      <source>Not computed</source>
      <translation>未計算</translation>
    </message>
    <message>
      <source>Sources</source>
      <translation>出典</translation>
    </message>
    <message>
      <source>Stale: a step or a table has changed since this was written.</source>
      <translation>要更新: この回答の後に、ステップまたはテーブルが変更されました。</translation>
    </message>
    <message>
      <source>This answer is from before the privacy settings were tightened.</source>
      <translation>この回答は、プライバシー設定を厳しくする前のものです。</translation>
    </message>
    <message>
      <source>Traced to %1</source>
      <translation>%1 まで追跡済み</translation>
    </message>
  </context>
  <context>
    <name>assay::AttachmentChip</name>
    <message>
      <source>Attached view of %1</source>
      <translation>添付した %1 のビュー</translation>
    </message>
    <message>
      <source>Claude gets this with the question:</source>
      <translation>質問と一緒に次の内容が Claude に送られます:</translation>
    </message>
    <message>
      <source>Remove the attached view</source>
      <translation>添付したビューを削除</translation>
    </message>
  </context>
  <context>
    <name>assay::AuditDialog</name>
    <message>
      <source>%1 To notice a later rewrite of the whole log, keep its latest hash elsewhere.</source>
      <translation>%1 後でログ全体が書き換えられたことに気づけるよう、最新のハッシュを別の場所に保管してください。</translation>
    </message>
    <message>
      <source>Audit log</source>
      <translation>監査ログ</translation>
    </message>
    <message>
      <source>Copied</source>
      <translation>コピー済み</translation>
    </message>
    <message>
      <source>Copy hash</source>
      <translation>ハッシュをコピー</translation>
    </message>
    <message>
      <source>Copying takes up to %L1 entries. Export the log instead.</source>
      <translation>コピーできる記録は %L1 件までです。代わりにログをエクスポートしてください。</translation>
    </message>
    <message>
      <source>Export the audit log</source>
      <translation>監査ログをエクスポート</translation>
    </message>
    <message>
      <source>Export…</source>
      <translation>エクスポート…</translation>
    </message>
    <message>
      <source>No entries</source>
      <translation>記録なし</translation>
    </message>
    <message>
      <source>No entry matches</source>
      <translation>一致する記録がありません</translation>
    </message>
    <message>
      <source>Search entries, or paste a hash</source>
      <translation>記録を検索、またはハッシュを貼り付け</translation>
    </message>
    <message>
      <source>Steps, profiles, limits, installs, connections and requests are listed here.</source>
      <translation>ステップ、プロファイル、上限、インストール、接続、リクエストがここに表示されます。</translation>
    </message>
    <message>
      <source>The audit log cannot be read</source>
      <translation>監査ログを読み取れません</translation>
    </message>
    <message>
      <source>The entry as it is stored</source>
      <translation>保存されているままの記録</translation>
    </message>
    <message>
      <source>Verify again</source>
      <translation>もう一度検証</translation>
    </message>
    <message>
      <source>Verifying…</source>
      <translation>検証中…</translation>
    </message>
  </context>
  <context>
    <name>assay::AuditLog</name>
    <message>
      <source>The audit log could not be written. %1</source>
      <translation>監査ログを書き込めませんでした。%1</translation>
    </message>
  </context>
  <context>
    <name>assay::AuditModel</name>
    <message>
      <source>Details</source>
      <translation>詳細</translation>
    </message>
    <message>
      <source>What</source>
      <translation>種類</translation>
    </message>
    <message>
      <source>When</source>
      <translation>日時</translation>
    </message>
  </context>
  <context>
    <name>assay::BackendChooser</name>
    <message>
      <source>Containers and servers…</source>
      <translation>コンテナーとサーバー…</translation>
    </message>
    <message>
      <source>Start</source>
      <translation>起動</translation>
    </message>
    <message>
      <source>Start the sandbox</source>
      <translation>サンドボックスを起動</translation>
    </message>
    <message>
      <source>Stop</source>
      <translation>停止</translation>
    </message>
    <message>
      <source>Stop the sandbox</source>
      <translation>サンドボックスを停止</translation>
    </message>
    <message>
      <source>Where code runs</source>
      <translation>コードの実行場所</translation>
    </message>
  </context>
  <context>
    <name>assay::BackendsPage</name>
    <message>
      <source>Container</source>
      <translation>コンテナー</translation>
    </message>
    <message>
      <source>Servers</source>
      <translation>サーバー</translation>
    </message>
    <message>
      <source>Where code runs</source>
      <translation>コードの実行場所</translation>
    </message>
  </context>
  <context>
    <name>assay::BackgroundCommands</name>
    <message>
      <source>At most %1 commands can run in the background.</source>
      <translation>バックグラウンドで実行できるコマンドは %1 個までです。</translation>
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
      <translation>真偽値</translation>
    </message>
    <message>
      <source>date</source>
      <translation>日付</translation>
    </message>
    <message>
      <source>date and time</source>
      <translation>日時</translation>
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
      <translation>テキスト</translation>
    </message>
    <message>
      <source>time</source>
      <translation>時刻</translation>
    </message>
  </context>
  <context>
    <name>assay::CellViewer</name>
    <message>
      <source>%1, row %2</source>
      <translation>%1、%2 行目</translation>
    </message>
    <message numerus="yes">
      <source>%Ln character(s)</source>
      <translation>
        <numerusform>%Ln 文字</numerusform>
      </translation>
    </message>
    <message>
      <source>Close</source>
      <translation>閉じる</translation>
    </message>
    <message>
      <source>Copy</source>
      <translation>コピー</translation>
    </message>
    <message>
      <source>Only the start is shown. Copy takes %L1 characters.</source>
      <translation>先頭部分のみ表示しています。コピーされるのは %L1 文字です。</translation>
    </message>
    <message>
      <source>Only the start is shown. Copy takes all %L1 characters.</source>
      <translation>先頭部分のみ表示しています。コピーには %L1 文字すべてが含まれます。</translation>
    </message>
    <message>
      <source>Reading…</source>
      <translation>読み込み中…</translation>
    </message>
    <message>
      <source>The value is missing.</source>
      <translation>値は欠損しています。</translation>
    </message>
  </context>
  <context>
    <name>assay::ChangedFiles</name>
    <message>
      <source>Changed · %1</source>
      <translation>変更 · %1</translation>
    </message>
    <message>
      <source>New · %1</source>
      <translation>新規 · %1</translation>
    </message>
    <message>
      <source>Persistent workspace</source>
      <translation>永続作業フォルダー</translation>
    </message>
    <message>
      <source>Removed</source>
      <translation>削除済み</translation>
    </message>
    <message>
      <source>Show %1 in the Files tab</source>
      <translation>%1 を「ファイル」タブで表示</translation>
    </message>
    <message numerus="yes">
      <source>and %Ln more file(s)</source>
      <translation>
        <numerusform>ほか %Ln 個のファイル</numerusform>
      </translation>
    </message>
  </context>
  <context>
    <name>assay::ChartControls</name>
    <message>
      <source>Automatic</source>
      <translation>自動</translation>
    </message>
    <message>
      <source>Bins</source>
      <translation>階級数</translation>
    </message>
    <message>
      <source>Calculate</source>
      <translation>集計方法</translation>
    </message>
    <message>
      <source>Categories</source>
      <translation>カテゴリ</translation>
    </message>
    <message>
      <source>Group by</source>
      <translation>グループ化</translation>
    </message>
    <message>
      <source>None</source>
      <translation>なし</translation>
    </message>
    <message>
      <source>Number of rows</source>
      <translation>行数</translation>
    </message>
    <message>
      <source>Period</source>
      <translation>期間</translation>
    </message>
    <message>
      <source>Values</source>
      <translation>値</translation>
    </message>
    <message>
      <source>X axis</source>
      <translation>X 軸</translation>
    </message>
    <message>
      <source>Y axis</source>
      <translation>Y 軸</translation>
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
      <translation>第 1 四分位数</translation>
    </message>
    <message>
      <source>From</source>
      <translation>下限</translation>
    </message>
    <message>
      <source>Lower whisker</source>
      <translation>ひげの下端</translation>
    </message>
    <message>
      <source>Median</source>
      <translation>中央値</translation>
    </message>
    <message>
      <source>Outliers</source>
      <translation>外れ値</translation>
    </message>
    <message>
      <source>Rows</source>
      <translation>行数</translation>
    </message>
    <message>
      <source>Third quartile</source>
      <translation>第 3 四分位数</translation>
    </message>
    <message>
      <source>To</source>
      <translation>上限</translation>
    </message>
    <message>
      <source>Upper whisker</source>
      <translation>ひげの上端</translation>
    </message>
  </context>
  <context>
    <name>assay::ChartLegend</name>
    <message>
      <source>Legend</source>
      <translation>凡例</translation>
    </message>
    <message>
      <source>Show or hide %1</source>
      <translation>%1 の表示を切り替え</translation>
    </message>
  </context>
  <context>
    <name>assay::ChartReader</name>
    <message>
      <source>This chart cannot be shown: “%1” in its description is damaged or too large.</source>
      <translation>このグラフは表示できません。定義内の「%1」が破損しているか、大きすぎます。</translation>
    </message>
    <message>
      <source>This chart was made by a newer version of Assay.</source>
      <translation>このグラフは新しいバージョンの Assay で作成されました。</translation>
    </message>
    <message>
      <source>Update Assay to see it.</source>
      <translation>表示するには Assay を更新してください。</translation>
    </message>
  </context>
  <context>
    <name>assay::ChartTab</name>
    <message>
      <source>%1 of %2, as filtered under Data</source>
      <translation>%2中 %1 行（「データ」での絞り込みを適用）</translation>
    </message>
    <message>
      <source>Add a file, and a first chart of it appears here.</source>
      <translation>ファイルを追加すると、ここに最初のグラフが表示されます。</translation>
    </message>
    <message>
      <source>Drawing the chart…</source>
      <translation>グラフを描画しています…</translation>
    </message>
    <message>
      <source>Nothing to chart yet</source>
      <translation>グラフにするデータはまだありません</translation>
    </message>
    <message>
      <source>This chart cannot be drawn</source>
      <translation>このグラフは描画できません</translation>
    </message>
    <message>
      <source>Try again</source>
      <translation>再試行</translation>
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
      <translation>第 1 四分位数</translation>
    </message>
    <message>
      <source>Lower whisker</source>
      <translation>ひげの下端</translation>
    </message>
    <message>
      <source>Median</source>
      <translation>中央値</translation>
    </message>
    <message>
      <source>Outliers</source>
      <translation>外れ値</translation>
    </message>
    <message>
      <source>Rows</source>
      <translation>行数</translation>
    </message>
    <message>
      <source>Share</source>
      <translation>割合</translation>
    </message>
    <message>
      <source>Third quartile</source>
      <translation>第 3 四分位数</translation>
    </message>
    <message>
      <source>Upper whisker</source>
      <translation>ひげの上端</translation>
    </message>
    <message>
      <source>Week of %1</source>
      <translation>%1 の週</translation>
    </message>
  </context>
  <context>
    <name>assay::ChartTitlesEditor</name>
    <message>
      <source>Apply</source>
      <translation>適用</translation>
    </message>
    <message>
      <source>Categories</source>
      <translation>カテゴリ</translation>
    </message>
    <message>
      <source>Title</source>
      <translation>タイトル</translation>
    </message>
    <message>
      <source>Titles</source>
      <translation>タイトル</translation>
    </message>
    <message>
      <source>Values</source>
      <translation>値</translation>
    </message>
    <message>
      <source>X axis</source>
      <translation>X 軸</translation>
    </message>
    <message>
      <source>Y axis</source>
      <translation>Y 軸</translation>
    </message>
  </context>
  <context>
    <name>assay::ChartView</name>
    <message>
      <source>Chart</source>
      <translation>グラフ</translation>
    </message>
    <message>
      <source>Copy</source>
      <translation>コピー</translation>
    </message>
    <message>
      <source>Copy chart</source>
      <translation>グラフをコピー</translation>
    </message>
    <message>
      <source>PNG image (*.png)</source>
      <translation>PNG 画像 (*.png)</translation>
    </message>
    <message>
      <source>SVG image (*.svg)</source>
      <translation>SVG 画像 (*.svg)</translation>
    </message>
    <message>
      <source>Save</source>
      <translation>保存</translation>
    </message>
    <message>
      <source>Save as PNG…</source>
      <translation>PNG として保存…</translation>
    </message>
    <message>
      <source>Save as SVG…</source>
      <translation>SVG として保存…</translation>
    </message>
    <message>
      <source>Save chart</source>
      <translation>グラフを保存</translation>
    </message>
    <message>
      <source>This chart cannot be shown: its image is damaged or has more than 48 million pixels.</source>
      <translation>このグラフは表示できません。画像が破損しているか、4,800 万画素を超えています。</translation>
    </message>
    <message>
      <source>This chart has no SVG version. Save it as PNG.</source>
      <translation>このグラフには SVG 版がありません。PNG として保存してください。</translation>
    </message>
    <message>
      <source>Zoom</source>
      <translation>拡大</translation>
    </message>
    <message>
      <source>Zoom chart</source>
      <translation>グラフを拡大</translation>
    </message>
    <message>
      <source>chart</source>
      <translation>グラフ</translation>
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
      <translation>実際のサイズ</translation>
    </message>
    <message>
      <source>Chart</source>
      <translation>グラフ</translation>
    </message>
    <message>
      <source>Fit</source>
      <translation>全体表示</translation>
    </message>
    <message>
      <source>Fit to the window</source>
      <translation>ウィンドウに合わせる</translation>
    </message>
    <message>
      <source>Zoom in</source>
      <translation>拡大</translation>
    </message>
    <message>
      <source>Zoom out</source>
      <translation>縮小</translation>
    </message>
  </context>
  <context>
    <name>assay::ChartWords</name>
    <message>
      <source>%1 against %2</source>
      <translation>%1 と %2 の関係</translation>
    </message>
    <message>
      <source>%1 by %2</source>
      <translation>%1（%2 別）</translation>
    </message>
    <message>
      <source>%1 by day</source>
      <translation>%1（日別）</translation>
    </message>
    <message>
      <source>%1 by hour</source>
      <translation>%1（時間別）</translation>
    </message>
    <message>
      <source>%1 by minute</source>
      <translation>%1（分単位）</translation>
    </message>
    <message>
      <source>%1 by month</source>
      <translation>%1（月別）</translation>
    </message>
    <message>
      <source>%1 by quarter</source>
      <translation>%1（四半期別）</translation>
    </message>
    <message>
      <source>%1 by second</source>
      <translation>%1（秒別）</translation>
    </message>
    <message>
      <source>%1 by week</source>
      <translation>%1（週別）</translation>
    </message>
    <message>
      <source>%1 by year</source>
      <translation>%1（年別）</translation>
    </message>
    <message>
      <source>%1 chart: %2.</source>
      <translation>グラフ（%1）: %2。</translation>
    </message>
    <message>
      <source>%1 does not hold numbers.</source>
      <translation>%1 の値は数値ではありません。</translation>
    </message>
    <message>
      <source>%1 over time</source>
      <translation>%1（時系列）</translation>
    </message>
    <message>
      <source>%1 to %2</source>
      <translation>%1～%2</translation>
    </message>
    <message>
      <source>%1%</source>
      <translation>%1%</translation>
    </message>
    <message>
      <source>%1: highest %2 at %3, lowest %4 at %5.</source>
      <translation>%1: 最大は %3 の %2、最小は %5 の %4 です。</translation>
    </message>
    <message>
      <source>%1: highest median %2 at %3, lowest %4 at %5.</source>
      <translation>%1: 中央値の最大は %3 の %2、最小は %5 の %4 です。</translation>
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
      <translation>（欠損）</translation>
    </message>
    <message>
      <source>(other)</source>
      <translation>（その他）</translation>
    </message>
    <message>
      <source>A pie cannot show the negative totals of %1.</source>
      <translation>円グラフでは %1 の負の合計を表示できません。</translation>
    </message>
    <message>
      <source>Automatic</source>
      <translation>自動</translation>
    </message>
    <message>
      <source>Bar</source>
      <translation>棒</translation>
    </message>
    <message>
      <source>Box</source>
      <translation>箱ひげ図</translation>
    </message>
    <message>
      <source>Choose a bar chart.</source>
      <translation>棒グラフを選んでください。</translation>
    </message>
    <message>
      <source>Choose a longer period, or a line chart.</source>
      <translation>より長い期間か、折れ線グラフを選んでください。</translation>
    </message>
    <message>
      <source>Choose another column.</source>
      <translation>別の列を選んでください。</translation>
    </message>
    <message>
      <source>Choose other columns, or another kind.</source>
      <translation>別の列か、別の種類を選んでください。</translation>
    </message>
    <message>
      <source>Count</source>
      <translation>個数</translation>
    </message>
    <message>
      <source>Count of %1</source>
      <translation>%1 の個数</translation>
    </message>
    <message>
      <source>Day</source>
      <translation>日</translation>
    </message>
    <message>
      <source>Distinct count</source>
      <translation>値の種類数</translation>
    </message>
    <message>
      <source>Distinct values of %1</source>
      <translation>%1 の値の種類数</translation>
    </message>
    <message>
      <source>Distribution of %1</source>
      <translation>%1 の分布</translation>
    </message>
    <message>
      <source>Each row</source>
      <translation>各行</translation>
    </message>
    <message>
      <source>Filter out the largest.</source>
      <translation>絞り込みで特に大きい値を除いてください。</translation>
    </message>
    <message>
      <source>Filter the table, or choose a column with fewer different values.</source>
      <translation>テーブルを絞り込むか、値の種類が少ない列を選んでください。</translation>
    </message>
    <message>
      <source>Histogram</source>
      <translation>ヒストグラム</translation>
    </message>
    <message>
      <source>Hour</source>
      <translation>時間</translation>
    </message>
    <message>
      <source>Left out: %1 where %2 is not finite.</source>
      <translation>%2 が有限の値でない %1は省きました。</translation>
    </message>
    <message>
      <source>Left out: %1 without a value in %2.</source>
      <translation>%2 に値がない %1は省きました。</translation>
    </message>
    <message>
      <source>Line</source>
      <comment>chart</comment>
      <translation>折れ線</translation>
    </message>
    <message>
      <source>Maximum</source>
      <translation>最大値</translation>
    </message>
    <message>
      <source>Maximum of %1</source>
      <translation>%1 の最大値</translation>
    </message>
    <message>
      <source>Mean</source>
      <translation>平均</translation>
    </message>
    <message>
      <source>Mean of %1</source>
      <translation>%1 の平均</translation>
    </message>
    <message>
      <source>Median</source>
      <translation>中央値</translation>
    </message>
    <message>
      <source>Median of %1</source>
      <translation>%1 の中央値</translation>
    </message>
    <message>
      <source>Medians and quartiles are estimates.</source>
      <translation>中央値と四分位数は推定値です。</translation>
    </message>
    <message>
      <source>Minimum</source>
      <translation>最小値</translation>
    </message>
    <message>
      <source>Minimum of %1</source>
      <translation>%1 の最小値</translation>
    </message>
    <message>
      <source>Minute</source>
      <translation>分</translation>
    </message>
    <message>
      <source>Month</source>
      <translation>月</translation>
    </message>
    <message>
      <source>Pie</source>
      <translation>円</translation>
    </message>
    <message>
      <source>Quarter</source>
      <translation>四半期</translation>
    </message>
    <message>
      <source>Rows</source>
      <translation>行数</translation>
    </message>
    <message>
      <source>Scatter</source>
      <translation>散布図</translation>
    </message>
    <message>
      <source>Second</source>
      <translation>秒</translation>
    </message>
    <message>
      <source>Showing %1 of %2 outliers, including the most extreme.</source>
      <translation>外れ値 %2 個のうち、最も極端なものを含む %1 個を表示しています。</translation>
    </message>
    <message>
      <source>Showing %1 of the %2 values of %3; (other) holds the rest.</source>
      <translation>%3 の %2 種類の値のうち %1 種類を表示しています。残りは（その他）にまとめました。</translation>
    </message>
    <message>
      <source>Sum</source>
      <translation>合計</translation>
    </message>
    <message>
      <source>Sum of %1</source>
      <translation>%1 の合計</translation>
    </message>
    <message>
      <source>That makes %1 periods, and this kind of chart takes up to %2.</source>
      <translation>期間が %1 個になりますが、この種類のグラフで扱えるのは %2 個までです。</translation>
    </message>
    <message>
      <source>The data covers only part of the first or last period.</source>
      <translation>最初または最後の期間は、一部のデータしかありません。</translation>
    </message>
    <message>
      <source>The values are too large to chart.</source>
      <translation>値が大きすぎてグラフにできません。</translation>
    </message>
    <message>
      <source>These columns do not suit this kind of chart.</source>
      <translation>これらの列は、この種類のグラフに適していません。</translation>
    </message>
    <message>
      <source>Thinned to %1 of %2 points, keeping the peaks and troughs.</source>
      <translation>山と谷を残して、%2 点を %1 点に間引きました。</translation>
    </message>
    <message>
      <source>Thinned to %1 of %2 points: a sample, and the outlying ones.</source>
      <translation>標本と外れた点を残して、%2 点を %1 点に間引きました。</translation>
    </message>
    <message>
      <source>This chart needs more memory than there is.</source>
      <translation>このグラフを描画するにはメモリが足りません。</translation>
    </message>
    <message>
      <source>Week</source>
      <translation>週</translation>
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
        <numerusform>%n 件のステップが要更新です。</numerusform>
      </translation>
    </message>
    <message>
      <source>Add a key</source>
      <translation>キーを追加</translation>
    </message>
    <message>
      <source>Asking needs a Claude key.</source>
      <translation>質問するには Claude のキーが必要です。</translation>
    </message>
    <message>
      <source>Dismiss</source>
      <translation>閉じる</translation>
    </message>
    <message>
      <source>Export</source>
      <translation>エクスポート</translation>
    </message>
    <message>
      <source>New conversation</source>
      <translation>新しい会話</translation>
    </message>
    <message>
      <source>Python and SQL work without it.</source>
      <translation>Python と SQL はキーなしで使えます。</translation>
    </message>
    <message>
      <source>Refresh steps</source>
      <translation>ステップを更新</translation>
    </message>
    <message>
      <source>Show or hide the data</source>
      <translation>データの表示を切り替え</translation>
    </message>
    <message>
      <source>Show or hide the sidebar</source>
      <translation>サイドバーの表示を切り替え</translation>
    </message>
    <message>
      <source>Unlock it</source>
      <translation>ロックを解除</translation>
    </message>
    <message>
      <source>Your Claude key is locked.</source>
      <translation>Claude のキーはロックされています。</translation>
    </message>
  </context>
  <context>
    <name>assay::CheckList</name>
    <message>
      <source>Failed the self-test</source>
      <translation>セルフテストに不合格</translation>
    </message>
    <message>
      <source>In force</source>
      <translation>有効</translation>
    </message>
    <message>
      <source>Passed the self-test</source>
      <translation>セルフテストに合格</translation>
    </message>
    <message>
      <source>Weaker than usual</source>
      <translation>通常より弱い</translation>
    </message>
  </context>
  <context>
    <name>assay::ChipBar</name>
    <message>
      <source>Clear all</source>
      <translation>すべて解除</translation>
    </message>
    <message>
      <source>Filters and sorting</source>
      <translation>絞り込みと並べ替え</translation>
    </message>
    <message>
      <source>Remove %1</source>
      <translation>%1 を解除</translation>
    </message>
  </context>
  <context>
    <name>assay::CodeEditor</name>
    <message>
      <source>Changes</source>
      <translation>変更内容</translation>
    </message>
    <message>
      <source>JavaScript code</source>
      <translation>JavaScript コード</translation>
    </message>
    <message>
      <source>Python code</source>
      <translation>Python コード</translation>
    </message>
    <message>
      <source>SQL query</source>
      <translation>SQL クエリ</translation>
    </message>
    <message>
      <source>Shell command</source>
      <translation>シェルコマンド</translation>
    </message>
    <message>
      <source>To leave the editor, press Escape and then Tab.</source>
      <translation>エディターから抜けるには、Esc キーに続けて Tab キーを押します。</translation>
    </message>
  </context>
  <context>
    <name>assay::ColumnChooser</name>
    <message>
      <source>Choose columns</source>
      <translation>列を選択</translation>
    </message>
    <message>
      <source>Number of rows</source>
      <translation>行数</translation>
    </message>
    <message>
      <source>Run</source>
      <translation>実行</translation>
    </message>
  </context>
  <context>
    <name>assay::ColumnHeader</name>
    <message>
      <source>Hidden from Claude</source>
      <translation>Claude から隠しています</translation>
    </message>
  </context>
  <context>
    <name>assay::Composer</name>
    <message>
      <source>%1 so far</source>
      <translation>累計 %1</translation>
    </message>
    <message>
      <source>ANTHROPIC_MODEL sets the model</source>
      <translation>モデルは ANTHROPIC_MODEL で指定されています</translation>
    </message>
    <message>
      <source>Add data</source>
      <translation>データを追加</translation>
    </message>
    <message>
      <source>Ask</source>
      <translation>質問</translation>
    </message>
    <message>
      <source>Ask about your data, or drop a file here</source>
      <translation>データについて質問するか、ここにファイルをドロップ</translation>
    </message>
    <message>
      <source>Automatic (newest Sonnet)</source>
      <translation>自動（最新の Sonnet）</translation>
    </message>
    <message>
      <source>First steps</source>
      <translation>最初のステップ</translation>
    </message>
    <message>
      <source>Mode: %1</source>
      <translation>モード: %1</translation>
    </message>
    <message>
      <source>Model: %1</source>
      <translation>モデル: %1</translation>
    </message>
    <message>
      <source>Python</source>
      <translation>Python</translation>
    </message>
    <message>
      <source>Python: load("name") gives a table</source>
      <translation>Python: load("名前") でテーブルを取得できます</translation>
    </message>
    <message>
      <source>Run</source>
      <translation>実行</translation>
    </message>
    <message>
      <source>SQL</source>
      <translation>SQL</translation>
    </message>
    <message>
      <source>SQL: every table can be queried by its name</source>
      <translation>SQL: どのテーブルも名前で参照できます</translation>
    </message>
    <message>
      <source>Send</source>
      <translation>送信</translation>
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
      <translation>あなたのコード</translation>
    </message>
    <message>
      <source>Your question</source>
      <translation>あなたの質問</translation>
    </message>
  </context>
  <context>
    <name>assay::ConsoleView</name>
    <message>
      <source>Copy all output</source>
      <translation>出力をすべてコピー</translation>
    </message>
    <message>
      <source>Output</source>
      <translation>出力</translation>
    </message>
    <message>
      <source>Show all</source>
      <translation>すべて表示</translation>
    </message>
    <message>
      <source>Show less</source>
      <translation>表示を減らす</translation>
    </message>
  </context>
  <context>
    <name>assay::ContainerPanel</name>
    <message>
      <source>A conversation can run its code in a container that has no network. Choose that on the conversation's badge.</source>
      <translation>会話のコードは、ネットワークのないコンテナーで実行できます。会話のバッジで選んでください。</translation>
    </message>
    <message>
      <source>Assay never downloads an image by itself. Building one downloads Debian and the packages, and needs about 1.5 GB of disk.</source>
      <translation>Assay が自動でイメージをダウンロードすることはありません。ビルドでは Debian とパッケージをダウンロードし、約 1.5 GB のディスク容量が必要です。</translation>
    </message>
    <message>
      <source>Automatic</source>
      <translation>自動</translation>
    </message>
    <message>
      <source>Build image</source>
      <translation>イメージをビルド</translation>
    </message>
    <message>
      <source>Building the image…</source>
      <translation>イメージをビルド中…</translation>
    </message>
    <message>
      <source>Building: %1</source>
      <translation>ビルド中：%1</translation>
    </message>
    <message>
      <source>Cancelled.</source>
      <translation>キャンセルしました。</translation>
    </message>
    <message>
      <source>Engine</source>
      <translation>エンジン</translation>
    </message>
    <message>
      <source>Engine options</source>
      <translation>エンジンのオプション</translation>
    </message>
    <message>
      <source>Found %1 at %2.</source>
      <translation>%1 が %2 に見つかりました。</translation>
    </message>
    <message>
      <source>Image</source>
      <translation>イメージ</translation>
    </message>
    <message>
      <source>Seldom needed. For example: %1</source>
      <translation>通常は不要です。例：%1</translation>
    </message>
    <message>
      <source>Starting a container…</source>
      <translation>コンテナーを起動中…</translation>
    </message>
    <message>
      <source>Test</source>
      <translation>テスト</translation>
    </message>
    <message>
      <source>The container works.</source>
      <translation>コンテナーは正常に動作します。</translation>
    </message>
    <message>
      <source>This engine sets no cap on memory, so only measuring limits it.</source>
      <translation>このエンジンはメモリに上限を設けないため、計測によってのみ制限されます。</translation>
    </message>
  </context>
  <context>
    <name>assay::Conversation</name>
    <message>
      <source>A conversation's name cannot be empty.</source>
      <translation>会話の名前は空にできません。</translation>
    </message>
    <message>
      <source>Ask the question again.</source>
      <translation>もう一度質問してください。</translation>
    </message>
    <message>
      <source>Filter it first, or choose a larger profile.</source>
      <translation>先に絞り込むか、より大きいプロファイルを選んでください。</translation>
    </message>
    <message>
      <source>If it is data, save it as a file and add that.</source>
      <translation>データの場合は、ファイルに保存してから追加してください。</translation>
    </message>
    <message>
      <source>Remove it, or attach it again.</source>
      <translation>削除するか、添付し直してください。</translation>
    </message>
    <message>
      <source>Run it again from its card, or show the table in a new step.</source>
      <translation>カードから再実行するか、新しいステップでテーブルを表示してください。</translation>
    </message>
    <message>
      <source>Stopped before it began.</source>
      <translation>開始前に停止しました。</translation>
    </message>
    <message>
      <source>That question is not part of this branch.</source>
      <translation>その質問はこの分岐に含まれていません。</translation>
    </message>
    <message>
      <source>That step is not part of this branch.</source>
      <translation>そのステップはこの分岐に含まれていません。</translation>
    </message>
    <message>
      <source>That suggestion is no longer open.</source>
      <translation>その提案はすでに処理されています。</translation>
    </message>
    <message>
      <source>The view was attached before the privacy settings were tightened.</source>
      <translation>このビューは、プライバシー設定を厳しくする前に添付されたものです。</translation>
    </message>
    <message>
      <source>There is no unfinished answer to continue.</source>
      <translation>続きを再開できる未完了の回答はありません。</translation>
    </message>
    <message>
      <source>There is nothing to send.</source>
      <translation>送信する内容がありません。</translation>
    </message>
    <message>
      <source>This answer was begun before the privacy settings were tightened.</source>
      <translation>この回答は、プライバシー設定を厳しくする前に始まったものです。</translation>
    </message>
    <message>
      <source>This conversation is busy.</source>
      <translation>この会話は処理中です。</translation>
    </message>
    <message>
      <source>This has %1 characters, and the limit is %2.</source>
      <translation>%1 文字ありますが、上限は %2 文字です。</translation>
    </message>
    <message>
      <source>This step wrote to the persistent workspace, and would do so again.</source>
      <translation>このステップは永続作業フォルダーに書き込んでおり、再び書き込むことになります。</translation>
    </message>
    <message>
      <source>This table could not be written out for the grid. The %1 profile allows %2 for that.</source>
      <translation>このテーブルをグリッド用に書き出せませんでした。「%1」プロファイルで書き出せるのは %2 までです。</translation>
    </message>
    <message>
      <source>Wait for it, or press Stop.</source>
      <translation>終わるまで待つか、「停止」を押してください。</translation>
    </message>
  </context>
  <context>
    <name>assay::ConversationStore</name>
    <message>
      <source>There is no conversation %1.</source>
      <translation>会話 %1 はありません。</translation>
    </message>
  </context>
  <context>
    <name>assay::CustomProfileEditor</name>
    <message>
      <source>A folder’s path</source>
      <translation>フォルダーのパス</translation>
    </message>
    <message>
      <source>Allowed domains</source>
      <translation>許可するドメイン</translation>
    </message>
    <message>
      <source>At once, counting Python itself</source>
      <translation>同時実行数（Python 自身を含む）</translation>
    </message>
    <message>
      <source>Browse…</source>
      <translation>参照…</translation>
    </message>
    <message>
      <source>CPU</source>
      <translation>CPU</translation>
    </message>
    <message>
      <source>Code can read all that is in them, and what it prints goes to Claude.</source>
      <translation>コードはその中のすべてを読み取れ、出力した内容は Claude に送られます。</translation>
    </message>
    <message>
      <source>Code can send your data to these domains.</source>
      <translation>コードはこれらのドメインにデータを送信できます。</translation>
    </message>
    <message>
      <source>Disk</source>
      <translation>ディスク</translation>
    </message>
    <message>
      <source>Extra folders</source>
      <translation>追加フォルダー</translation>
    </message>
    <message>
      <source>Give its whole path.</source>
      <translation>完全なパスを指定してください。</translation>
    </message>
    <message>
      <source>MB for code and its variables</source>
      <translation>コードと変数に使う MB</translation>
    </message>
    <message>
      <source>MB in the workspace</source>
      <translation>作業フォルダー内の MB</translation>
    </message>
    <message>
      <source>Memory</source>
      <translation>メモリ</translation>
    </message>
    <message>
      <source>No cap</source>
      <translation>上限なし</translation>
    </message>
    <message>
      <source>Processes</source>
      <translation>プロセス</translation>
    </message>
    <message>
      <source>Seconds for each step</source>
      <translation>ステップごとの秒数</translation>
    </message>
    <message>
      <source>Seconds of processor time for each step</source>
      <translation>ステップごとのプロセッサ時間（秒）</translation>
    </message>
    <message>
      <source>There is no folder at %1.</source>
      <translation>%1 にフォルダーはありません。</translation>
    </message>
    <message>
      <source>Time</source>
      <translation>時間</translation>
    </message>
    <message>
      <source>To use this profile, choose Custom on a conversation’s badge. A change restarts Python in the conversations that use it.</source>
      <translation>このプロファイルを使うには、会話のバッジで「カスタム」を選びます。変更すると、使用中の会話で Python が再起動します。</translation>
    </message>
    <message>
      <source>With none, code stays offline.</source>
      <translation>指定がなければ、コードはオフラインのままです。</translation>
    </message>
  </context>
  <context>
    <name>assay::CustomProfileList</name>
    <message>
      <source>Add</source>
      <translation>追加</translation>
    </message>
    <message>
      <source>Remove %1</source>
      <translation>%1 を解除</translation>
    </message>
    <message>
      <source>The list is full. It holds %1 entries.</source>
      <translation>リストがいっぱいです。登録できるのは %1 件です。</translation>
    </message>
  </context>
  <context>
    <name>assay::DataGrid</name>
    <message>
      <source>Press Enter to read a cell in full, and the menu key to sort or filter its column.</source>
      <translation>Enter キーでセルの全文を表示し、メニューキーでその列の並べ替えや絞り込みができます。</translation>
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
      <translation>%1 を読み込めませんでした</translation>
    </message>
    <message>
      <source>Back to the conversation</source>
      <translation>会話に戻る</translation>
    </message>
    <message>
      <source>Chart</source>
      <translation>グラフ</translation>
    </message>
    <message>
      <source>Close</source>
      <translation>閉じる</translation>
    </message>
    <message>
      <source>Column description</source>
      <translation>列の説明</translation>
    </message>
    <message>
      <source>Data</source>
      <translation>データ</translation>
    </message>
    <message>
      <source>Describe %1</source>
      <translation>%1 の説明</translation>
    </message>
    <message>
      <source>Dismiss</source>
      <translation>閉じる</translation>
    </message>
    <message>
      <source>Drop a file on the window to see its rows here.</source>
      <translation>ウィンドウにファイルをドロップすると、ここに内容が表示されます。</translation>
    </message>
    <message>
      <source>Fill the window</source>
      <translation>ウィンドウ全体に表示</translation>
    </message>
    <message>
      <source>No data yet</source>
      <translation>データはまだありません</translation>
    </message>
    <message>
      <source>Open a project first, to keep the table in.</source>
      <translation>先に、テーブルを保存するプロジェクトを開いてください。</translation>
    </message>
    <message>
      <source>Profiling the columns… %L1%</source>
      <translation>列の概要を作成中… %L1%</translation>
    </message>
    <message>
      <source>Reading %1…</source>
      <translation>%1 を読み込んでいます…</translation>
    </message>
    <message>
      <source>Save</source>
      <translation>保存</translation>
    </message>
    <message>
      <source>The result of “%1”.</source>
      <translation>「%1」の結果です。</translation>
    </message>
    <message>
      <source>The variable %1, as it was when you opened it.</source>
      <translation>開いた時点の変数 %1 です。</translation>
    </message>
    <message>
      <source>Views</source>
      <translation>ビュー</translation>
    </message>
    <message>
      <source>What it means, and its unit. Claude reads this.</source>
      <translation>意味や単位。Claude が参照します。</translation>
    </message>
  </context>
  <context>
    <name>assay::DataService</name>
    <message>
      <source>%1 could not be written: %2.</source>
      <translation>%1 を書き込めませんでした: %2。</translation>
    </message>
    <message>
      <source>A page cannot have a negative position or size.</source>
      <translation>ページの位置やサイズは負の値にできません。</translation>
    </message>
    <message>
      <source>The data service gave a malformed table.</source>
      <translation>データサービスが不正な形式のテーブルを返しました。</translation>
    </message>
    <message>
      <source>The data service stopped while reading %1. %2</source>
      <translation>%1 の読み込み中にデータサービスが停止しました。%2</translation>
    </message>
    <message>
      <source>The data service stopped while writing %1. %2</source>
      <translation>%1 の書き込み中にデータサービスが停止しました。%2</translation>
    </message>
    <message>
      <source>The request could not be sent to the data service.</source>
      <translation>データサービスにリクエストを送信できませんでした。</translation>
    </message>
    <message>
      <source>Try again.</source>
      <translation>もう一度お試しください。</translation>
    </message>
  </context>
  <context>
    <name>assay::DocumentView</name>
    <message>
      <source>From here on, the preview shows only code. Other parts: %L1.</source>
      <translation>ここから先、プレビューにはコードのみ表示します。その他の項目: %L1。</translation>
    </message>
    <message>
      <source>Preview</source>
      <translation>プレビュー</translation>
    </message>
    <message>
      <source>The preview ends here. Parts that follow: %L1.</source>
      <translation>プレビューはここまでです。続く部分：%L1 件。</translation>
    </message>
  </context>
  <context>
    <name>assay::Download</name>
    <message>
      <source>Another download is running.</source>
      <translation>別のダウンロードを実行中です。</translation>
    </message>
    <message>
      <source>Wait for it, or cancel it.</source>
      <translation>終わるのを待つか、キャンセルしてください。</translation>
    </message>
  </context>
  <context>
    <name>assay::EventLog</name>
    <message>
      <source>Conversation %1 has no event %2.</source>
      <translation>会話 %1 にイベント %2 はありません。</translation>
    </message>
    <message>
      <source>The event is nested too deeply to be stored.</source>
      <translation>イベントの入れ子が深すぎて保存できません。</translation>
    </message>
    <message>
      <source>There is no conversation %1.</source>
      <translation>会話 %1 はありません。</translation>
    </message>
    <message>
      <source>event %1 cannot be read</source>
      <translation>イベント %1 を読み込めません</translation>
    </message>
    <message>
      <source>“%1” is not the name of a stored output.</source>
      <translation>「%1」は保存された出力の名前ではありません。</translation>
    </message>
  </context>
  <context>
    <name>assay::ExportDialog</name>
    <message>
      <source>A summary, a sheet for each table and chart, and the method.</source>
      <translation>概要、テーブルとグラフごとのシート、方法を含みます。</translation>
    </message>
    <message>
      <source>Cancel</source>
      <translation>キャンセル</translation>
    </message>
    <message>
      <source>Close</source>
      <translation>閉じる</translation>
    </message>
    <message>
      <source>Data that it includes</source>
      <translation>含まれるデータ</translation>
    </message>
    <message>
      <source>Encrypt with a passphrase</source>
      <translation>パスフレーズで暗号化する</translation>
    </message>
    <message>
      <source>Excel workbook</source>
      <translation>Excel ブック</translation>
    </message>
    <message>
      <source>Export</source>
      <translation>エクスポート</translation>
    </message>
    <message>
      <source>Format</source>
      <translation>形式</translation>
    </message>
    <message>
      <source>Include hidden columns</source>
      <translation>隠した列を含める</translation>
    </message>
    <message>
      <source>Include the code</source>
      <translation>コードを含める</translation>
    </message>
    <message>
      <source>Include the data</source>
      <translation>データを含める</translation>
    </message>
    <message>
      <source>Jupyter notebook</source>
      <translation>Jupyter ノートブック</translation>
    </message>
    <message>
      <source>Keep it brief</source>
      <translation>簡潔にする</translation>
    </message>
    <message>
      <source>Numbered pages, with a list of the traced figures.</source>
      <translation>ページ番号と、追跡済みの数値の一覧が付きます。</translation>
    </message>
    <message>
      <source>One file for any browser. A click on a figure shows its receipt, also offline.</source>
      <translation>どのブラウザーでも開ける 1 つのファイルです。数値をクリックすると、オフラインでも根拠が表示されます。</translation>
    </message>
    <message>
      <source>Only the text, charts and short tables.</source>
      <translation>本文、グラフ、短い表のみ。</translation>
    </message>
    <message>
      <source>Passphrase</source>
      <translation>パスフレーズ</translation>
    </message>
    <message>
      <source>Preparing the preview…</source>
      <translation>プレビューを準備中…</translation>
    </message>
    <message>
      <source>Python script</source>
      <translation>Python スクリプト</translation>
    </message>
    <message>
      <source>Recipe</source>
      <translation>レシピ</translation>
    </message>
    <message>
      <source>Runs again without Claude: on next month's files, or to check each figure.</source>
      <translation>Claude なしで再実行できます。翌月のファイルにも、各数値の確認にも使えます。</translation>
    </message>
    <message>
      <source>Runs without Assay, from a zip file of the data that is saved beside it.</source>
      <translation>同じ場所に保存されるデータの zip ファイルを使って、Assay なしで実行できます。</translation>
    </message>
    <message>
      <source>Saved as %1.</source>
      <translation>%1 として保存しました。</translation>
    </message>
    <message>
      <source>Save…</source>
      <translation>保存…</translation>
    </message>
    <message>
      <source>Saving…</source>
      <translation>保存中…</translation>
    </message>
    <message>
      <source>The name must end in .%1.</source>
      <translation>名前の末尾は .%1 にしてください。</translation>
    </message>
    <message>
      <source>The same again</source>
      <translation>もう一度入力</translation>
    </message>
    <message>
      <source>The two passphrases differ.</source>
      <translation>2 つのパスフレーズが一致しません。</translation>
    </message>
    <message>
      <source>Web page</source>
      <translation>ウェブページ</translation>
    </message>
  </context>
  <context>
    <name>assay::Fetcher</name>
    <message>
      <source>Cancelled. Nothing was installed.</source>
      <translation>キャンセルしました。何もインストールされていません。</translation>
    </message>
  </context>
  <context>
    <name>assay::FileActions</name>
    <message>
      <source>%1 is not available, so nothing was copied.</source>
      <translation>%1 を利用できないため、何もコピーしていません。</translation>
    </message>
    <message>
      <source>Add as table</source>
      <translation>テーブルとして追加</translation>
    </message>
    <message>
      <source>Add with all columns hidden?</source>
      <translation>すべての列を隠して追加しますか？</translation>
    </message>
    <message>
      <source>At most %1 can be dragged out at once.</source>
      <translation>一度にドラッグで取り出せるのは %1 までです。</translation>
    </message>
    <message>
      <source>Choose the persistent workspace</source>
      <translation>永続作業フォルダーを選択</translation>
    </message>
    <message>
      <source>Columns are hidden in this project. Code reads a workspace's files whole, so Claude can see any hidden values that they hold.</source>
      <translation>このプロジェクトでは列を隠しています。コードは作業フォルダーのファイルを丸ごと読み取るため、隠した値が含まれていると Claude に見えてしまいます。</translation>
    </message>
    <message>
      <source>Copy in</source>
      <translation>コピー</translation>
    </message>
    <message>
      <source>Copy into %1</source>
      <translation>%1 にコピー</translation>
    </message>
    <message>
      <source>Delete</source>
      <translation>削除</translation>
    </message>
    <message numerus="yes">
      <source>Delete %Ln item(s)?</source>
      <translation>
        <numerusform>%Ln 個の項目を削除しますか？</numerusform>
      </translation>
    </message>
    <message>
      <source>Delete all</source>
      <translation>すべて削除</translation>
    </message>
    <message>
      <source>Everything in this folder goes to the trash, whoever put it there. The folder and the tables stay.</source>
      <translation>誰が置いたかにかかわらず、このフォルダーの中身はすべてゴミ箱に移動します。フォルダーとテーブルは残ります。</translation>
    </message>
    <message>
      <source>Everything in this folder is deleted for good, whoever put it there. This cannot be undone.</source>
      <translation>誰が置いたかにかかわらず、このフォルダーの中身はすべて完全に削除されます。この操作は元に戻せません。</translation>
    </message>
    <message>
      <source>Files of the persistent workspace go to the trash. Those of the temporary one are deleted for good.</source>
      <translation>永続作業フォルダーのファイルはゴミ箱に移動します。一時作業フォルダーのファイルは完全に削除されます。</translation>
    </message>
    <message>
      <source>Its files are deleted for good, and Python forgets its variables. The conversation and the tables stay.</source>
      <translation>ファイルは完全に削除され、Python の変数も失われます。会話とテーブルは残ります。</translation>
    </message>
    <message>
      <source>Let code read these files?</source>
      <translation>これらのファイルの読み取りをコードに許可しますか？</translation>
    </message>
    <message>
      <source>Move all to the trash</source>
      <translation>すべてゴミ箱に移動</translation>
    </message>
    <message>
      <source>No file manager could be opened.</source>
      <translation>ファイルマネージャーを開けませんでした。</translation>
    </message>
    <message>
      <source>Reset</source>
      <translation>リセット</translation>
    </message>
    <message>
      <source>Reset the persistent workspace?</source>
      <translation>永続作業フォルダーをリセットしますか？</translation>
    </message>
    <message>
      <source>Reset the temporary workspace?</source>
      <translation>一時作業フォルダーをリセットしますか？</translation>
    </message>
    <message>
      <source>Save a copy</source>
      <translation>コピーを保存</translation>
    </message>
    <message>
      <source>Save a copy instead.</source>
      <translation>代わりにコピーを保存してください。</translation>
    </message>
    <message>
      <source>Saved as %1.</source>
      <translation>%1 として保存しました。</translation>
    </message>
    <message numerus="yes">
      <source>The copy is complete, except for %Ln link(s) or special file(s).</source>
      <translation>
        <numerusform>%Ln 個のリンクまたは特殊ファイルを除き、コピーが完了しました。</numerusform>
      </translation>
    </message>
    <message>
      <source>The folder is %1.</source>
      <translation>フォルダーの場所は %1 です。</translation>
    </message>
    <message>
      <source>This cannot be undone.</source>
      <translation>この操作は元に戻せません。</translation>
    </message>
    <message>
      <source>This goes to the trash.</source>
      <translation>ゴミ箱に移動します。</translation>
    </message>
    <message>
      <source>This workspace is withheld from code, so the table's columns start out hidden from Claude. You can show them from their menus in the grid.</source>
      <translation>この作業フォルダーはコードに非公開のため、テーブルの列は最初は Claude から隠されます。グリッドの各列のメニューから見せることができます。</translation>
    </message>
  </context>
  <context>
    <name>assay::FileCopier</name>
    <message>
      <source>Copying %1… %2</source>
      <translation>%1 をコピー中… %2</translation>
    </message>
    <message numerus="yes">
      <source>Copying %1… %2, and %Ln more</source>
      <translation>
        <numerusform>%1 をコピー中… %2、ほか %Ln 件</numerusform>
      </translation>
    </message>
  </context>
  <context>
    <name>assay::FileGroupBanner</name>
    <message>
      <source>Cancel</source>
      <translation>キャンセル</translation>
    </message>
    <message>
      <source>One table</source>
      <translation>1 つのテーブル</translation>
    </message>
    <message>
      <source>Separate tables</source>
      <translation>別々のテーブル</translation>
    </message>
    <message>
      <source>The %1 files in this folder have different columns: %2. How should they be added?</source>
      <translation>このフォルダーの %1 個のファイルは列が異なります: %2。どのように追加しますか？</translation>
    </message>
    <message>
      <source>These %1 files look alike: %2. How should they be added?</source>
      <translation>次の %1 個のファイルは形式が似ています: %2。どのように追加しますか？</translation>
    </message>
  </context>
  <context>
    <name>assay::FilePreview</name>
    <message>
      <source>No preview</source>
      <translation>プレビューなし</translation>
    </message>
    <message>
      <source>Picture</source>
      <translation>画像</translation>
    </message>
    <message>
      <source>Reading…</source>
      <translation>読み込み中…</translation>
    </message>
    <message>
      <source>Start of the file</source>
      <translation>ファイルの先頭</translation>
    </message>
    <message>
      <source>The first rows are shown.</source>
      <translation>先頭の行を表示しています。</translation>
    </message>
  </context>
  <context>
    <name>assay::FileTree</name>
    <message>
      <source>Files</source>
      <translation>ファイル</translation>
    </message>
    <message>
      <source>The folder is not available.</source>
      <translation>フォルダーを利用できません。</translation>
    </message>
  </context>
  <context>
    <name>assay::FilesTab</name>
    <message>
      <source>%1 is no longer in the workspace, or is not listed.</source>
      <translation>%1 は作業フォルダーにもうないか、一覧に表示されていません。</translation>
    </message>
    <message>
      <source>%1 is not available, so code runs without it. Connect or mount its drive, or choose another folder.</source>
      <translation>%1 を利用できないため、コードはこのフォルダーなしで実行されます。ドライブを接続またはマウントするか、別のフォルダーを選んでください。</translation>
    </message>
    <message>
      <source>%1 is slow to answer. If it is a network folder, check the connection.</source>
      <translation>%1 の応答が遅くなっています。ネットワークフォルダーの場合は、接続を確認してください。</translation>
    </message>
    <message>
      <source>Add a folder…</source>
      <translation>フォルダーを追加…</translation>
    </message>
    <message>
      <source>Add as table</source>
      <translation>テーブルとして追加</translation>
    </message>
    <message>
      <source>Add files…</source>
      <translation>ファイルを追加…</translation>
    </message>
    <message>
      <source>Allow</source>
      <translation>許可</translation>
    </message>
    <message>
      <source>Code can write</source>
      <translation>コードから書き込み可能</translation>
    </message>
    <message>
      <source>Columns are hidden, and the persistent workspace may hold their values. Code cannot read it until you allow that.</source>
      <translation>列を隠していますが、永続作業フォルダーにその値が含まれている可能性があります。許可するまで、コードはこのフォルダーを読み取れません。</translation>
    </message>
    <message>
      <source>Delete for good…</source>
      <translation>完全に削除…</translation>
    </message>
    <message>
      <source>Delete…</source>
      <translation>削除…</translation>
    </message>
    <message>
      <source>Dismiss</source>
      <translation>閉じる</translation>
    </message>
    <message>
      <source>Files</source>
      <translation>ファイル</translation>
    </message>
    <message>
      <source>Into %1</source>
      <translation>コピー先：%1</translation>
    </message>
    <message>
      <source>More for this file</source>
      <translation>このファイルのその他の操作</translation>
    </message>
    <message>
      <source>Not available</source>
      <translation>利用不可</translation>
    </message>
    <message>
      <source>Read-only to code</source>
      <translation>コードからは読み取り専用</translation>
    </message>
    <message>
      <source>Save a copy…</source>
      <translation>コピーを保存…</translation>
    </message>
    <message>
      <source>Show folder</source>
      <translation>フォルダーを表示</translation>
    </message>
    <message>
      <source>What you drag is copied first. Hold the button until that is done, or save a copy.</source>
      <translation>ドラッグする項目は先にコピーされます。終わるまでボタンを押し続けるか、コピーを保存してください。</translation>
    </message>
    <message>
      <source>Withheld from code</source>
      <translation>コードに非公開</translation>
    </message>
  </context>
  <context>
    <name>assay::FilterEditor</name>
    <message>
      <source>Apply</source>
      <translation>適用</translation>
    </message>
    <message>
      <source>Case and spaces count.</source>
      <translation>大文字と小文字、スペースを区別します。</translation>
    </message>
    <message>
      <source>Case is ignored.</source>
      <translation>大文字と小文字は区別しません。</translation>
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
      <translation>終了値</translation>
    </message>
    <message>
      <source>Enter a date, such as %1.</source>
      <translation>日付を入力してください（例: %1）。</translation>
    </message>
    <message>
      <source>Enter a day or a moment, such as %1.</source>
      <translation>日付または日時を入力してください（例: %1）。</translation>
    </message>
    <message>
      <source>Enter a number, such as %1.</source>
      <translation>数値を入力してください（例: %1）。</translation>
    </message>
    <message>
      <source>Enter a time, such as %1.</source>
      <translation>時刻を入力してください（例: %1）。</translation>
    </message>
    <message>
      <source>Filter rows</source>
      <translation>行を絞り込む</translation>
    </message>
    <message>
      <source>Value</source>
      <translation>値</translation>
    </message>
    <message>
      <source>contains</source>
      <translation>次を含む</translation>
    </message>
    <message>
      <source>does not contain</source>
      <translation>次を含まない</translation>
    </message>
    <message>
      <source>ends with</source>
      <translation>次で終わる</translation>
    </message>
    <message>
      <source>is</source>
      <translation>次と等しい</translation>
    </message>
    <message>
      <source>is after</source>
      <translation>次より後</translation>
    </message>
    <message>
      <source>is at least</source>
      <translation>次の値以上</translation>
    </message>
    <message>
      <source>is at most</source>
      <translation>次の値以下</translation>
    </message>
    <message>
      <source>is before</source>
      <translation>次より前</translation>
    </message>
    <message>
      <source>is between</source>
      <translation>次の範囲内</translation>
    </message>
    <message>
      <source>is between, without the end</source>
      <translation>次の範囲内（終了値を除く）</translation>
    </message>
    <message>
      <source>is false</source>
      <translation>偽である</translation>
    </message>
    <message>
      <source>is less than</source>
      <translation>次より小さい</translation>
    </message>
    <message>
      <source>is missing</source>
      <translation>欠損している</translation>
    </message>
    <message>
      <source>is more than</source>
      <translation>次より大きい</translation>
    </message>
    <message>
      <source>is not</source>
      <translation>次と等しくない</translation>
    </message>
    <message>
      <source>is not after</source>
      <translation>次の時点以前</translation>
    </message>
    <message>
      <source>is not before</source>
      <translation>次の時点以降</translation>
    </message>
    <message>
      <source>is not missing</source>
      <translation>欠損していない</translation>
    </message>
    <message>
      <source>is true</source>
      <translation>真である</translation>
    </message>
    <message>
      <source>occurs more than once</source>
      <translation>重複している</translation>
    </message>
    <message>
      <source>starts with</source>
      <translation>次で始まる</translation>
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
        <numerusform>要確認 %n 件</numerusform>
      </translation>
    </message>
    <message>
      <source>Count %1</source>
      <translation>個数 %1</translation>
    </message>
    <message>
      <source>Count %1 · Sum %2 · Mean %3</source>
      <translation>個数 %1 · 合計 %2 · 平均 %3</translation>
    </message>
    <message>
      <source>Filtering…</source>
      <translation>絞り込み中…</translation>
    </message>
    <message>
      <source>Sorting…</source>
      <translation>並べ替え中…</translation>
    </message>
    <message>
      <source>The others are marked in their columns’ headers.</source>
      <translation>残りは各列のヘッダーに印が付いています。</translation>
    </message>
  </context>
  <context>
    <name>assay::GridView</name>
    <message>
      <source>Select all</source>
      <translation>すべて選択</translation>
    </message>
    <message>
      <source>missing</source>
      <translation>欠損</translation>
    </message>
  </context>
  <context>
    <name>assay::HttpCall</name>
    <message>
      <source>It is not a stream of events.</source>
      <translation>イベントストリームではありません。</translation>
    </message>
    <message>
      <source>The server was silent for %1.</source>
      <translation>サーバーから %1間応答がありませんでした。</translation>
    </message>
  </context>
  <context>
    <name>assay::ImportBanners</name>
    <message>
      <source>Cancel</source>
      <translation>キャンセル</translation>
    </message>
    <message>
      <source>Dismiss</source>
      <translation>閉じる</translation>
    </message>
    <message>
      <source>Import options…</source>
      <translation>インポートのオプション…</translation>
    </message>
    <message>
      <source>Lines set aside</source>
      <translation>除外した行</translation>
    </message>
    <message>
      <source>Refresh</source>
      <translation>更新</translation>
    </message>
    <message>
      <source>Show all %1</source>
      <translation>%1 件すべて表示</translation>
    </message>
    <message>
      <source>Show less</source>
      <translation>表示を減らす</translation>
    </message>
    <message>
      <source>Some of the original files have moved or are gone. This is the stored copy.</source>
      <translation>元のファイルの一部が移動または削除されています。これは保存済みのコピーです。</translation>
    </message>
    <message>
      <source>The comma marks decimals</source>
      <translation>カンマを小数点にする</translation>
    </message>
    <message>
      <source>The day comes first</source>
      <translation>日を先として読む</translation>
    </message>
    <message>
      <source>The file has changed since it was read.</source>
      <translation>読み込み後にファイルが変更されました。</translation>
    </message>
    <message>
      <source>The files have changed since they were read.</source>
      <translation>読み込み後にファイルが変更されました。</translation>
    </message>
    <message>
      <source>The month comes first</source>
      <translation>月を先として読む</translation>
    </message>
    <message>
      <source>The original file has moved or is gone. This is the stored copy.</source>
      <translation>元のファイルは移動または削除されました。保存済みのコピーを表示しています。</translation>
    </message>
    <message>
      <source>The point marks decimals</source>
      <translation>ピリオドを小数点にする</translation>
    </message>
    <message>
      <source>Try again</source>
      <translation>再試行</translation>
    </message>
  </context>
  <context>
    <name>assay::ImportOptionsDialog</name>
    <message>
      <source>%1 · This is the start of the file. Later rows may still change a type.</source>
      <translation>%1 · ファイルの先頭部分です。後の行によって型が変わることがあります。</translation>
    </message>
    <message numerus="yes">
      <source>%Ln column(s)</source>
      <translation>
        <numerusform>%Ln 列</numerusform>
      </translation>
    </message>
    <message>
      <source>Cancel</source>
      <translation>キャンセル</translation>
    </message>
    <message>
      <source>Import</source>
      <translation>インポート</translation>
    </message>
    <message>
      <source>Import options for %1</source>
      <translation>%1 のインポートのオプション</translation>
    </message>
    <message>
      <source>Reset to guesses</source>
      <translation>自動判定に戻す</translation>
    </message>
  </context>
  <context>
    <name>assay::ImportProgressView</name>
    <message>
      <source>%1 could not be read</source>
      <translation>%1 を読み込めませんでした</translation>
    </message>
    <message>
      <source>Cancel</source>
      <translation>キャンセル</translation>
    </message>
    <message>
      <source>Dismiss</source>
      <translation>閉じる</translation>
    </message>
    <message>
      <source>Import options…</source>
      <translation>インポートのオプション…</translation>
    </message>
    <message>
      <source>Progress of the import</source>
      <translation>インポートの進行状況</translation>
    </message>
    <message>
      <source>Reading %1…</source>
      <translation>%1 を読み込んでいます…</translation>
    </message>
  </context>
  <context>
    <name>assay::ImportQueue</name>
    <message>
      <source>Reading… %1%</source>
      <translation>読み込み中… %1%</translation>
    </message>
    <message>
      <source>Reading… %1%, %2 left</source>
      <translation>読み込み中… %1%、残り %2</translation>
    </message>
  </context>
  <context>
    <name>assay::InstallCall</name>
    <message>
      <source>Claude's requests for packages are turned off in Settings.</source>
      <translation>Claude からのパッケージの依頼は、設定でオフになっています。</translation>
    </message>
    <message>
      <source>Nobody can approve an install on the command line.</source>
      <translation>コマンドラインではインストールを承認できません。</translation>
    </message>
    <message>
      <source>To allow it, add: %1</source>
      <translation>許可するには次を追加します：%1</translation>
    </message>
  </context>
  <context>
    <name>assay::InstallForm</name>
    <message>
      <source>A name, or name==version</source>
      <translation>名前、または 名前==バージョン</translation>
    </message>
    <message>
      <source>Already installed.</source>
      <translation>インストール済みです。</translation>
    </message>
    <message>
      <source>Installed: %1.</source>
      <translation>インストール済み：%1。</translation>
    </message>
    <message>
      <source>Packages to install</source>
      <translation>インストールするパッケージ</translation>
    </message>
  </context>
  <context>
    <name>assay::InstallOffer</name>
    <message>
      <source>Install and run again</source>
      <translation>インストールして再実行</translation>
    </message>
    <message>
      <source>This step needs a package that is not installed. The name is a guess from the import, so check it first.</source>
      <translation>このステップには未インストールのパッケージが必要です。名前は import からの推測なので、先に確認してください。</translation>
    </message>
  </context>
  <context>
    <name>assay::InstallRow</name>
    <message>
      <source>Check the spelling: anyone can publish a package. Its dependencies come with it, and run only in the sandbox.</source>
      <translation>つづりを確認してください。パッケージは誰でも公開できます。依存パッケージも一緒に入り、サンドボックス内でのみ実行されます。</translation>
    </message>
    <message>
      <source>Claude asked to install packages</source>
      <translation>Claude がパッケージのインストールを求めました</translation>
    </message>
    <message>
      <source>Claude asks to install packages</source>
      <translation>Claude がパッケージのインストールを求めています</translation>
    </message>
    <message>
      <source>Claude’s reason: %1</source>
      <translation>Claude の理由：%1</translation>
    </message>
    <message>
      <source>Declined</source>
      <translation>却下</translation>
    </message>
    <message>
      <source>Install</source>
      <translation>インストール</translation>
    </message>
    <message>
      <source>Installed</source>
      <translation>インストール済み</translation>
    </message>
    <message>
      <source>Not installed</source>
      <translation>未インストール</translation>
    </message>
  </context>
  <context>
    <name>assay::InteractiveChart</name>
    <message>
      <source>CSV file (*.csv)</source>
      <translation>CSV ファイル (*.csv)</translation>
    </message>
    <message>
      <source>Copy data</source>
      <translation>データをコピー</translation>
    </message>
    <message>
      <source>Copy or save chart</source>
      <translation>グラフをコピーまたは保存</translation>
    </message>
    <message>
      <source>Copy picture</source>
      <translation>画像をコピー</translation>
    </message>
    <message>
      <source>Edit titles</source>
      <translation>タイトルを編集</translation>
    </message>
    <message>
      <source>Nothing was saved. End the file's name in .png, .svg or .csv.</source>
      <translation>保存されませんでした。ファイル名の末尾を .png、.svg、.csv のいずれかにしてください。</translation>
    </message>
    <message>
      <source>PNG image (*.png)</source>
      <translation>PNG 画像 (*.png)</translation>
    </message>
    <message>
      <source>Reset zoom</source>
      <translation>ズームをリセット</translation>
    </message>
    <message>
      <source>SVG image (*.svg)</source>
      <translation>SVG 画像 (*.svg)</translation>
    </message>
    <message>
      <source>Save as PNG…</source>
      <translation>PNG として保存…</translation>
    </message>
    <message>
      <source>Save as SVG…</source>
      <translation>SVG として保存…</translation>
    </message>
    <message>
      <source>Save chart</source>
      <translation>グラフを保存</translation>
    </message>
    <message>
      <source>Save data as CSV…</source>
      <translation>データを CSV として保存…</translation>
    </message>
    <message>
      <source>There are no rows to draw.</source>
      <translation>描画する行がありません。</translation>
    </message>
    <message>
      <source>Zoom in</source>
      <translation>拡大</translation>
    </message>
    <message>
      <source>Zoom in, or drag across the chart</source>
      <translation>拡大（グラフ上のドラッグでも可）</translation>
    </message>
    <message>
      <source>chart</source>
      <translation>グラフ</translation>
    </message>
  </context>
  <context>
    <name>assay::IsolationTrial</name>
    <message>
      <source>A systemd scope backs up the limits.</source>
      <translation>systemd スコープが上限を補強しています。</translation>
    </message>
    <message>
      <source>Assay could not reach its own local port: %1</source>
      <translation>Assay は自身のローカルポートに接続できませんでした: %1</translation>
    </message>
    <message>
      <source>Assay reached its own local port, but code could not, even through the proxy.</source>
      <translation>Assay は自分のローカルポートに接続できましたが、コードはプロキシ経由でも接続できませんでした。</translation>
    </message>
    <message>
      <source>Assay reached its own local port, but code could not.</source>
      <translation>Assay は自身のローカルポートに接続できましたが、コードは接続できませんでした。</translation>
    </message>
    <message>
      <source>Code reached a port outside the sandbox.</source>
      <translation>コードがサンドボックス外のポートに接続しました。</translation>
    </message>
    <message>
      <source>Code read a file outside the sandbox.</source>
      <translation>コードがサンドボックス外のファイルを読みました。</translation>
    </message>
    <message>
      <source>Code read a shared file, but not one outside the sandbox.</source>
      <translation>コードは共有ファイルを読めましたが、サンドボックス外のファイルは読めませんでした。</translation>
    </message>
    <message>
      <source>Code read an extra folder, but could not write to it.</source>
      <translation>コードは追加フォルダーを読み取れましたが、書き込めませんでした。</translation>
    </message>
    <message>
      <source>Code saw its own variables, but not one of Assay's.</source>
      <translation>コードは自身の変数を参照できましたが、Assay の変数は参照できませんでした。</translation>
    </message>
    <message>
      <source>Code saw one of Assay's environment variables.</source>
      <translation>コードが Assay の環境変数を参照しました。</translation>
    </message>
    <message>
      <source>Code wrote outside its workspace.</source>
      <translation>コードが作業フォルダーの外に書き込みました。</translation>
    </message>
    <message>
      <source>Code wrote to an extra folder.</source>
      <translation>コードが追加フォルダーに書き込みました。</translation>
    </message>
    <message>
      <source>Code wrote to its workspace, but not to the tables or outside.</source>
      <translation>コードは作業フォルダーに書き込めましたが、テーブルや外部には書き込めませんでした。</translation>
    </message>
    <message>
      <source>No local port could be opened: %1</source>
      <translation>ローカルポートを開けませんでした: %1</translation>
    </message>
    <message>
      <source>The attempt failed even where it is allowed.</source>
      <translation>許可されている場所でも試行に失敗しました。</translation>
    </message>
  </context>
  <context>
    <name>assay::Kernel</name>
    <message>
      <source>Python was restarted, so all variables are gone.</source>
      <translation>Python を再起動したため、変数はすべて失われました。</translation>
    </message>
    <message>
      <source>The code is longer than the limit of 16 MB.</source>
      <translation>コードが上限の 16 MB を超えています。</translation>
    </message>
    <message>
      <source>This step did not finish. The next one first rebuilds the variables of earlier steps.</source>
      <translation>このステップは完了しませんでした。次のステップでは、まず以前のステップの変数を復元します。</translation>
    </message>
  </context>
  <context>
    <name>assay::KernelSession</name>
    <message>
      <source>The variables of earlier steps could not be rebuilt, because “%1” did not finish. %2</source>
      <translation>「%1」が完了しなかったため、以前のステップの変数を復元できませんでした。%2</translation>
    </message>
  </context>
  <context>
    <name>assay::KeyPanel</name>
    <message>
      <source>Checking…</source>
      <translation>確認しています…</translation>
    </message>
    <message>
      <source>Choose a passphrase</source>
      <translation>パスフレーズを設定</translation>
    </message>
    <message>
      <source>Claude API key</source>
      <translation>Claude の API キー</translation>
    </message>
    <message>
      <source>Connected. The key works.</source>
      <translation>接続しました。キーは有効です。</translation>
    </message>
    <message>
      <source>Forget key</source>
      <translation>キーを削除</translation>
    </message>
    <message>
      <source>Keep in a protected file</source>
      <translation>保護されたファイルに保存</translation>
    </message>
    <message>
      <source>Keep in the system keychain</source>
      <translation>キーチェーンに保存</translation>
    </message>
    <message>
      <source>Keep until Assay closes</source>
      <translation>Assay の終了まで保持</translation>
    </message>
    <message>
      <source>No system keychain was found.</source>
      <translation>システムのキーチェーンが見つかりませんでした。</translation>
    </message>
    <message>
      <source>Passphrase</source>
      <translation>パスフレーズ</translation>
    </message>
    <message>
      <source>Paste another key to replace it</source>
      <translation>置き換えるには別のキーを貼り付け</translation>
    </message>
    <message>
      <source>Paste your Claude API key</source>
      <translation>Claude の API キーを貼り付け</translation>
    </message>
    <message>
      <source>Save and test</source>
      <translation>保存してテスト</translation>
    </message>
    <message>
      <source>Test connection</source>
      <translation>接続をテスト</translation>
    </message>
    <message>
      <source>The key comes from ANTHROPIC_API_KEY or ANTHROPIC_AUTH_TOKEN, which overrides a saved one.</source>
      <translation>キーは ANTHROPIC_API_KEY または ANTHROPIC_AUTH_TOKEN から取得され、保存済みのキーより優先されます。</translation>
    </message>
    <message>
      <source>The key was removed.</source>
      <translation>キーを削除しました。</translation>
    </message>
    <message>
      <source>The server answered, but lists no models.</source>
      <translation>サーバーは応答しましたが、モデルの一覧が空です。</translation>
    </message>
    <message>
      <source>This key needs a workspace id. Enter it above and test again.</source>
      <translation>このキーにはワークスペース ID が必要です。上に入力して、もう一度テストしてください。</translation>
    </message>
    <message>
      <source>Unlock</source>
      <translation>ロック解除</translation>
    </message>
    <message>
      <source>Where to keep the key</source>
      <translation>キーの保存先</translation>
    </message>
    <message>
      <source>Workspace id</source>
      <translation>ワークスペース ID</translation>
    </message>
    <message>
      <source>Workspace id, if your key needs one</source>
      <translation>ワークスペース ID（キーに必要な場合）</translation>
    </message>
    <message>
      <source>Your key is in a passphrase-protected file.</source>
      <translation>キーはパスフレーズで保護されたファイルにあります。</translation>
    </message>
    <message>
      <source>Your key is in a protected file. Enter its passphrase.</source>
      <translation>キーは保護されたファイルにあります。パスフレーズを入力してください。</translation>
    </message>
    <message>
      <source>Your key is in the system keychain.</source>
      <translation>キーはシステムのキーチェーンにあります。</translation>
    </message>
    <message>
      <source>Your key is kept until Assay closes.</source>
      <translation>キーは Assay を終了するまで保持されます。</translation>
    </message>
  </context>
  <context>
    <name>assay::KeyStore</name>
    <message>
      <source>%1 could not be removed: %2.</source>
      <translation>%1 を削除できませんでした: %2。</translation>
    </message>
    <message>
      <source>The earlier key may still be stored in it.</source>
      <translation>以前のキーがまだ保存されている可能性があります。</translation>
    </message>
    <message>
      <source>The key was changed in the meantime.</source>
      <translation>処理中にキーが変更されました。</translation>
    </message>
    <message numerus="yes">
      <source>The passphrase needs at least %n character(s).</source>
      <translation>
        <numerusform>パスフレーズは %n 文字以上にしてください。</numerusform>
      </translation>
    </message>
  </context>
  <context>
    <name>assay::Keychain</name>
    <message>
      <source>Keep the key in a protected file or in memory.</source>
      <translation>キーは保護されたファイルかメモリに保存してください。</translation>
    </message>
    <message>
      <source>The keychain could not be used: %1</source>
      <translation>キーチェーンを使用できませんでした: %1</translation>
    </message>
    <message>
      <source>The keychain did not answer.</source>
      <translation>キーチェーンが応答しませんでした。</translation>
    </message>
    <message>
      <source>The keychain is turned off.</source>
      <translation>キーチェーンは無効になっています。</translation>
    </message>
  </context>
  <context>
    <name>assay::LimitTrial</name>
    <message numerus="yes">
      <source>%n process(es)</source>
      <translation>
        <numerusform>%n プロセス</numerusform>
      </translation>
    </message>
    <message>
      <source>Code started a thread, but could not start a process.</source>
      <translation>コードはスレッドを開始できましたが、プロセスは開始できませんでした。</translation>
    </message>
    <message>
      <source>Code that went past %1 was stopped.</source>
      <translation>%1 を超えたコードは停止されました。</translation>
    </message>
    <message>
      <source>Code went past a limit of %1 and was not stopped.</source>
      <translation>コードが上限 %1 を超えても停止されませんでした。</translation>
    </message>
    <message>
      <source>The attempt failed even where it is allowed.</source>
      <translation>許可されている場所でも試行に失敗しました。</translation>
    </message>
    <message>
      <source>The limit was lowered from %1 for this test.</source>
      <translation>このテストでは上限を %1 から下げています。</translation>
    </message>
  </context>
  <context>
    <name>assay::MainWindow</name>
    <message>
      <source>&amp;About Assay</source>
      <translation>Assay について(&amp;A)</translation>
    </message>
    <message>
      <source>&amp;Audit log…</source>
      <translation>監査ログ(&amp;A)…</translation>
    </message>
    <message>
      <source>&amp;Close window</source>
      <translation>ウィンドウを閉じる(&amp;C)</translation>
    </message>
    <message>
      <source>&amp;Conversation</source>
      <translation>会話(&amp;C)</translation>
    </message>
    <message>
      <source>&amp;Copy</source>
      <translation>コピー(&amp;C)</translation>
    </message>
    <message>
      <source>&amp;Data</source>
      <translation>データ(&amp;D)</translation>
    </message>
    <message>
      <source>&amp;Edit</source>
      <translation>編集(&amp;E)</translation>
    </message>
    <message>
      <source>&amp;File</source>
      <translation>ファイル(&amp;F)</translation>
    </message>
    <message>
      <source>&amp;Full screen</source>
      <translation>全画面表示(&amp;F)</translation>
    </message>
    <message>
      <source>&amp;Go to the message box</source>
      <translation>入力欄へ移動(&amp;G)</translation>
    </message>
    <message>
      <source>&amp;Help</source>
      <translation>ヘルプ(&amp;H)</translation>
    </message>
    <message>
      <source>&amp;Import options…</source>
      <translation>インポートのオプション(&amp;I)…</translation>
    </message>
    <message>
      <source>&amp;Keyboard shortcuts</source>
      <translation>キーボードショートカット(&amp;K)</translation>
    </message>
    <message>
      <source>&amp;Light theme</source>
      <translation>ライトテーマ(&amp;L)</translation>
    </message>
    <message>
      <source>&amp;New conversation</source>
      <translation>新しい会話(&amp;N)</translation>
    </message>
    <message>
      <source>&amp;Normal text size</source>
      <translation>標準の文字サイズ(&amp;N)</translation>
    </message>
    <message>
      <source>&amp;Open…</source>
      <translation>開く(&amp;O)…</translation>
    </message>
    <message>
      <source>&amp;Paste</source>
      <translation>貼り付け(&amp;P)</translation>
    </message>
    <message>
      <source>&amp;Project</source>
      <translation>プロジェクト(&amp;P)</translation>
    </message>
    <message>
      <source>&amp;Quit</source>
      <translation>終了(&amp;Q)</translation>
    </message>
    <message>
      <source>&amp;Redo</source>
      <translation>やり直す(&amp;R)</translation>
    </message>
    <message>
      <source>&amp;Rename…</source>
      <translation>名前を変更(&amp;R)…</translation>
    </message>
    <message>
      <source>&amp;Search conversations</source>
      <translation>会話を検索(&amp;S)</translation>
    </message>
    <message>
      <source>&amp;Settings…</source>
      <translation>設定(&amp;S)…</translation>
    </message>
    <message>
      <source>&amp;Sidebar</source>
      <translation>サイドバー(&amp;S)</translation>
    </message>
    <message>
      <source>&amp;Stop</source>
      <translation>停止(&amp;S)</translation>
    </message>
    <message>
      <source>&amp;Table</source>
      <translation>テーブル(&amp;T)</translation>
    </message>
    <message>
      <source>&amp;Undo</source>
      <translation>元に戻す(&amp;U)</translation>
    </message>
    <message>
      <source>&amp;View</source>
      <translation>表示(&amp;V)</translation>
    </message>
    <message>
      <source>&amp;What was sent…</source>
      <translation>送信した内容(&amp;W)…</translation>
    </message>
    <message>
      <source>Add sa&amp;mple data</source>
      <translation>サンプルデータを追加(&amp;M)</translation>
    </message>
    <message>
      <source>Assay has finished</source>
      <translation>Assay の処理が完了しました</translation>
    </message>
    <message>
      <source>Background commands end.</source>
      <translation>バックグラウンドコマンドは終了します。</translation>
    </message>
    <message>
      <source>Claude needs your approval</source>
      <translation>Claude が承認を待っています</translation>
    </message>
    <message>
      <source>Copy &amp;diagnostics</source>
      <translation>診断情報をコピー(&amp;D)</translation>
    </message>
    <message>
      <source>Cu&amp;t</source>
      <translation>切り取り(&amp;T)</translation>
    </message>
    <message>
      <source>Dar&amp;k theme</source>
      <translation>ダークテーマ(&amp;K)</translation>
    </message>
    <message>
      <source>Data fills the &amp;window</source>
      <translation>データをウィンドウ全体に表示(&amp;W)</translation>
    </message>
    <message>
      <source>Diagnostics were copied. They hold no data, file names or key.</source>
      <translation>診断情報をコピーしました。データ、ファイル名、キーは含まれません。</translation>
    </message>
    <message>
      <source>Drop to add as a table</source>
      <translation>ドロップしてテーブルとして追加</translation>
    </message>
    <message>
      <source>F&amp;iles</source>
      <translation>ファイル(&amp;I)</translation>
    </message>
    <message>
      <source>Files</source>
      <translation>ファイル</translation>
    </message>
    <message>
      <source>Finish or cancel your edit before you change the text size.</source>
      <translation>文字サイズを変える前に、編集を完了するかキャンセルしてください。</translation>
    </message>
    <message>
      <source>La&amp;rger text</source>
      <translation>文字を大きく(&amp;R)</translation>
    </message>
    <message>
      <source>Move to &amp;trash…</source>
      <translation>ゴミ箱に移動(&amp;T)…</translation>
    </message>
    <message>
      <source>Open &amp;folder as one table…</source>
      <translation>フォルダーを 1 つのテーブルとして開く(&amp;F)…</translation>
    </message>
    <message>
      <source>Paste as ta&amp;ble</source>
      <translation>テーブルとして貼り付け(&amp;B)</translation>
    </message>
    <message>
      <source>Quit</source>
      <translation>終了</translation>
    </message>
    <message>
      <source>Quit Assay?</source>
      <translation>Assay を終了しますか？</translation>
    </message>
    <message>
      <source>Re&amp;fresh stale steps</source>
      <translation>要更新のステップを更新(&amp;F)</translation>
    </message>
    <message>
      <source>S&amp;maller text</source>
      <translation>文字を小さく(&amp;M)</translation>
    </message>
    <message>
      <source>S&amp;ystem theme</source>
      <translation>システムのテーマ(&amp;Y)</translation>
    </message>
    <message>
      <source>Se&amp;curity</source>
      <translation>セキュリティ(&amp;C)</translation>
    </message>
    <message>
      <source>Security</source>
      <translation>セキュリティ</translation>
    </message>
    <message>
      <source>Select &amp;all</source>
      <translation>すべて選択(&amp;A)</translation>
    </message>
    <message>
      <source>Show &amp;log folder</source>
      <translation>ログフォルダーを表示(&amp;L)</translation>
    </message>
    <message>
      <source>Variables</source>
      <translation>変数</translation>
    </message>
  </context>
  <context>
    <name>assay::MarkdownView</name>
    <message>
      <source>Copy</source>
      <translation>コピー</translation>
    </message>
    <message>
      <source>Copy as Markdown</source>
      <translation>Markdown としてコピー</translation>
    </message>
    <message>
      <source>Open</source>
      <translation>開く</translation>
    </message>
    <message>
      <source>Open %1</source>
      <translation>%1 を開く</translation>
    </message>
    <message>
      <source>Open this address in your browser?</source>
      <translation>このアドレスをブラウザーで開きますか？</translation>
    </message>
    <message>
      <source>Select all</source>
      <translation>すべて選択</translation>
    </message>
  </context>
  <context>
    <name>assay::ModelCatalog</name>
    <message>
      <source>It is not a list of models.</source>
      <translation>モデルの一覧ではありません。</translation>
    </message>
  </context>
  <context>
    <name>assay::NameCompleter</name>
    <message>
      <source>Table and column names</source>
      <translation>テーブル名と列名</translation>
    </message>
  </context>
  <context>
    <name>assay::NotesDialog</name>
    <message>
      <source>Cancel</source>
      <translation>キャンセル</translation>
    </message>
    <message>
      <source>Claude reads these in every conversation of this project. Write down definitions, rules and quirks of the data. To describe one column, right-click its header in the data pane.</source>
      <translation>Claude はこのプロジェクトのすべての会話でこのメモを参照します。用語の定義、ルール、データの注意点を書いておきましょう。列の説明を入力するには、データ欄で列の見出しを右クリックします。</translation>
    </message>
    <message>
      <source>For example: Our financial year starts in April. Revenue excludes returns.</source>
      <translation>例: 会計年度は 4 月始まり。売上に返品分は含めない。</translation>
    </message>
    <message>
      <source>Project notes</source>
      <translation>プロジェクトのメモ</translation>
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
        <numerusform>バックグラウンドで %n 件</numerusform>
      </translation>
    </message>
    <message>
      <source>Show the plan: %1</source>
      <translation>計画を表示：%1</translation>
    </message>
  </context>
  <context>
    <name>assay::OpenProject</name>
    <message>
      <source>Stop it before you delete it.</source>
      <translation>削除する前に停止してください。</translation>
    </message>
    <message>
      <source>The project in %1 has no conversation yet.</source>
      <translation>%1 のプロジェクトにはまだ会話がありません。</translation>
    </message>
    <message>
      <source>This conversation is busy.</source>
      <translation>この会話は処理中です。</translation>
    </message>
  </context>
  <context>
    <name>assay::OptionField</name>
    <message>
      <source>Auto</source>
      <translation>自動</translation>
    </message>
    <message>
      <source>Auto (%1)</source>
      <translation>自動（%1）</translation>
    </message>
  </context>
  <context>
    <name>assay::OptionsForm</name>
    <message>
      <source>Another character</source>
      <translation>その他の文字</translation>
    </message>
    <message>
      <source>Column</source>
      <translation>列</translation>
    </message>
    <message>
      <source>Dates</source>
      <translation>日付</translation>
    </message>
    <message>
      <source>Encoding</source>
      <translation>文字コード</translation>
    </message>
    <message>
      <source>File</source>
      <translation>ファイル</translation>
    </message>
    <message>
      <source>Footer rows</source>
      <translation>フッターの行数</translation>
    </message>
    <message>
      <source>Header rows</source>
      <translation>ヘッダーの行数</translation>
    </message>
    <message>
      <source>Inner quotes</source>
      <translation>値の中の引用符</translation>
    </message>
    <message>
      <source>Its type</source>
      <translation>列の型</translation>
    </message>
    <message>
      <source>Keep other columns as text</source>
      <translation>ほかの列はテキストのままにする</translation>
    </message>
    <message>
      <source>Lines to skip</source>
      <translation>スキップする行数</translation>
    </message>
    <message>
      <source>Missing values</source>
      <translation>欠損値</translation>
    </message>
    <message>
      <source>Numbers</source>
      <translation>数値</translation>
    </message>
    <message>
      <source>Quotes</source>
      <translation>引用符</translation>
    </message>
    <message>
      <source>Separator</source>
      <translation>区切り文字</translation>
    </message>
    <message>
      <source>Sheet or table</source>
      <translation>シートまたはテーブル</translation>
    </message>
    <message>
      <source>Such as %1</source>
      <translation>例: %1</translation>
    </message>
    <message>
      <source>These markers</source>
      <translation>マーカーを指定</translation>
    </message>
    <message>
      <source>Type the character</source>
      <translation>文字を入力</translation>
    </message>
  </context>
  <context>
    <name>assay::OutsideHosts</name>
    <message>
      <source>Add token</source>
      <translation>トークンを追加</translation>
    </message>
    <message>
      <source>Enter a token for %1</source>
      <translation>%1 のトークンを入力</translation>
    </message>
    <message>
      <source>Host</source>
      <translation>ホスト</translation>
    </message>
    <message>
      <source>Host, such as git.example.com</source>
      <translation>ホスト（例：git.example.com）</translation>
    </message>
    <message>
      <source>No hosts are listed.</source>
      <translation>ホストは登録されていません。</translation>
    </message>
    <message>
      <source>No keychain could be used, so the token is kept only until Assay closes.</source>
      <translation>キーチェーンを使えなかったため、トークンは Assay を終了するまでしか保持されません。</translation>
    </message>
    <message>
      <source>No token</source>
      <translation>トークンなし</translation>
    </message>
    <message>
      <source>Remove</source>
      <translation>削除</translation>
    </message>
    <message>
      <source>Remove %1</source>
      <translation>%1 を削除</translation>
    </message>
    <message>
      <source>Replace token</source>
      <translation>トークンを変更</translation>
    </message>
    <message>
      <source>Save</source>
      <translation>保存</translation>
    </message>
    <message>
      <source>Token in the keychain</source>
      <translation>トークンはキーチェーンに保存</translation>
    </message>
    <message>
      <source>Token until Assay closes</source>
      <translation>トークンは Assay の終了まで保持</translation>
    </message>
    <message>
      <source>Token, if it needs one</source>
      <translation>トークン（必要な場合）</translation>
    </message>
    <message>
      <source>Waiting for the keychain…</source>
      <translation>キーチェーンを待機中…</translation>
    </message>
  </context>
  <context>
    <name>assay::OutsidePage</name>
    <message>
      <source>A file or a git repository of up to %1 comes through a sandbox that sees none of your data. You approve the whole address each time.</source>
      <translation>%1 までのファイルや git リポジトリを、データに一切アクセスできないサンドボックス経由で取得します。毎回、アドレス全体を確認して承認します。</translation>
    </message>
    <message>
      <source>Anthropic runs the searches, for $10 per thousand. You are not asked first, and a query can hold anything that Claude has seen.</source>
      <translation>検索は Anthropic が実行し、料金は 1,000 回あたり 10 米ドルです。承認は求められず、検索語には Claude が見たあらゆる内容が含まれる可能性があります。</translation>
    </message>
    <message>
      <source>Downloads</source>
      <translation>ダウンロード</translation>
    </message>
    <message>
      <source>Let Claude ask for downloads</source>
      <translation>Claude にダウンロードの要求を許可</translation>
    </message>
    <message>
      <source>Let Claude search the web</source>
      <translation>Claude にウェブ検索を許可</translation>
    </message>
    <message>
      <source>List a host that needs a token, is on a private network, or uses another port or plain http. A token goes only to its own host, and Claude never sees it.</source>
      <translation>トークンが必要なホスト、プライベートネットワーク上のホスト、別のポートや暗号化されていない http を使うホストを登録します。トークンはそのホストにだけ送信され、Claude に見えることはありません。</translation>
    </message>
    <message>
      <source>Own hosts</source>
      <translation>自分のホスト</translation>
    </message>
    <message>
      <source>Web</source>
      <translation>ウェブ</translation>
    </message>
    <message>
      <source>Web search</source>
      <translation>ウェブ検索</translation>
    </message>
  </context>
  <context>
    <name>assay::PackageLibrary</name>
    <message>
      <source>Another install is running.</source>
      <translation>別のインストールを実行中です。</translation>
    </message>
    <message>
      <source>Choose another profile first.</source>
      <translation>先に別のプロファイルを選んでください。</translation>
    </message>
    <message>
      <source>The Restricted profile never installs packages.</source>
      <translation>制限付きプロファイルではパッケージをインストールしません。</translation>
    </message>
    <message>
      <source>Wait for it, or cancel it.</source>
      <translation>終わるのを待つか、キャンセルしてください。</translation>
    </message>
  </context>
  <context>
    <name>assay::PackagesPage</name>
    <message>
      <source>Add a package</source>
      <translation>パッケージを追加</translation>
    </message>
    <message>
      <source>For another Python. Install it again.</source>
      <translation>別の Python 用です。再インストールしてください。</translation>
    </message>
    <message>
      <source>In this project</source>
      <translation>このプロジェクト内</translation>
    </message>
    <message>
      <source>Install</source>
      <translation>インストール</translation>
    </message>
    <message>
      <source>It comes as a wheel from pip's package index, through a sandbox that sees none of your data.</source>
      <translation>pip のパッケージインデックスから、データを一切見ないサンドボックスを通して wheel として取得します。</translation>
    </message>
    <message>
      <source>Let Claude ask to install packages</source>
      <translation>Claude がパッケージのインストールを依頼できるようにする</translation>
    </message>
    <message>
      <source>Needed by another package</source>
      <translation>ほかのパッケージが使用</translation>
    </message>
    <message>
      <source>No packages have been added.</source>
      <translation>追加されたパッケージはありません。</translation>
    </message>
    <message>
      <source>Packages</source>
      <translation>パッケージ</translation>
    </message>
    <message>
      <source>Python runtime</source>
      <translation>Python ランタイム</translation>
    </message>
    <message>
      <source>Python with pandas and the other built-in packages. A repair downloads them again.</source>
      <translation>pandas などの組み込みパッケージを含む Python です。修復すると再ダウンロードします。</translation>
    </message>
    <message>
      <source>Remove</source>
      <translation>削除</translation>
    </message>
    <message>
      <source>Remove %1</source>
      <translation>%1 を解除</translation>
    </message>
    <message>
      <source>Removed %1. Code that has imported it keeps it until Python restarts.</source>
      <translation>%1 を削除しました。すでにインポートしたコードでは、Python の再起動まで残ります。</translation>
    </message>
    <message>
      <source>Requests</source>
      <translation>リクエスト</translation>
    </message>
    <message>
      <source>You approve the exact names each time.</source>
      <translation>毎回、正確な名前を確認して承認します。</translation>
    </message>
  </context>
  <context>
    <name>assay::PagedTableModel</name>
    <message>
      <source>Hidden from Claude</source>
      <translation>Claude から隠しています</translation>
    </message>
    <message>
      <source>missing</source>
      <translation>欠損</translation>
    </message>
  </context>
  <context>
    <name>assay::PinButton</name>
    <message>
      <source>Pin</source>
      <translation>ピン留め</translation>
    </message>
    <message>
      <source>Pin to the report</source>
      <translation>レポートにピン留め</translation>
    </message>
    <message>
      <source>Pinned</source>
      <translation>ピン留め済み</translation>
    </message>
    <message>
      <source>Remove from the report</source>
      <translation>レポートから削除</translation>
    </message>
    <message>
      <source>Remove it there.</source>
      <translation>レポートで削除してください。</translation>
    </message>
    <message>
      <source>You have edited this in the report.</source>
      <translation>これはレポートで編集されています。</translation>
    </message>
  </context>
  <context>
    <name>assay::PlanView</name>
    <message>
      <source>%1 of %2 done</source>
      <translation>%2 件中 %1 件完了</translation>
    </message>
    <message>
      <source>Finished</source>
      <translation>完了</translation>
    </message>
    <message>
      <source>In progress</source>
      <translation>進行中</translation>
    </message>
    <message>
      <source>Plan</source>
      <translation>計画</translation>
    </message>
    <message>
      <source>Skipped</source>
      <translation>スキップ</translation>
    </message>
    <message>
      <source>To do</source>
      <translation>未着手</translation>
    </message>
  </context>
  <context>
    <name>assay::Popover</name>
    <message>
      <source>Cancel</source>
      <translation>キャンセル</translation>
    </message>
  </context>
  <context>
    <name>assay::PreviewPages</name>
    <message>
      <source>In the file</source>
      <translation>ファイルの原文</translation>
    </message>
    <message>
      <source>No line was set aside.</source>
      <translation>除外した行はありません。</translation>
    </message>
    <message>
      <source>No rows to show</source>
      <translation>表示する行がありません</translation>
    </message>
    <message>
      <source>Notices</source>
      <translation>注意</translation>
    </message>
    <message>
      <source>Preview</source>
      <translation>プレビュー</translation>
    </message>
    <message>
      <source>Reading the first rows…</source>
      <translation>先頭の行を読み込んでいます…</translation>
    </message>
    <message>
      <source>Set aside</source>
      <translation>除外</translation>
    </message>
    <message>
      <source>The file cannot be read with these options.</source>
      <translation>このオプションではファイルを読み込めません。</translation>
    </message>
    <message>
      <source>There is nothing to point out.</source>
      <translation>注意する点はありません。</translation>
    </message>
    <message>
      <source>Views</source>
      <translation>ビュー</translation>
    </message>
  </context>
  <context>
    <name>assay::Privacy</name>
    <message>
      <source>Privacy settings cannot change while a conversation is at work.</source>
      <translation>会話の処理中はプライバシー設定を変更できません。</translation>
    </message>
    <message>
      <source>The table “%1” has no column “%2”.</source>
      <translation>テーブル「%1」に列「%2」はありません。</translation>
    </message>
    <message>
      <source>There is no table named “%1”.</source>
      <translation>「%1」という名前のテーブルはありません。</translation>
    </message>
    <message>
      <source>Wait for it or stop it, then try again.</source>
      <translation>終わるまで待つか停止してから、もう一度お試しください。</translation>
    </message>
  </context>
  <context>
    <name>assay::PrivacyNotices</name>
    <message numerus="yes">
      <source>%n column(s) may be private: %1.</source>
      <translation>
        <numerusform>%n 列に個人情報が含まれる可能性があります：%1。</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n hidden</source>
      <translation>
        <numerusform>%n 列を非公開</numerusform>
      </translation>
    </message>
    <message>
      <source>Columns are hidden, so code cannot read some of the Custom profile's folders.</source>
      <translation>列を隠しているため、コードはカスタムプロファイルの一部のフォルダーを読み取れません。</translation>
    </message>
    <message>
      <source>Got it</source>
      <translation>了解</translation>
    </message>
    <message>
      <source>Hide from Claude</source>
      <translation>Claude から隠す</translation>
    </message>
    <message>
      <source>Keep visible</source>
      <translation>隠さない</translation>
    </message>
    <message>
      <source>Privacy: %1</source>
      <translation>プライバシー：%1</translation>
    </message>
    <message>
      <source>Review…</source>
      <translation>確認…</translation>
    </message>
    <message>
      <source>Schema only</source>
      <translation>スキーマのみ</translation>
    </message>
    <message>
      <source>Send less…</source>
      <translation>送信内容を減らす…</translation>
    </message>
    <message>
      <source>Show the privacy settings</source>
      <translation>プライバシー設定を表示</translation>
    </message>
  </context>
  <context>
    <name>assay::PrivacySection</name>
    <message>
      <source>%1: mounted</source>
      <translation>%1：マウント済み</translation>
    </message>
    <message>
      <source>%1: not mounted</source>
      <translation>%1：マウントなし</translation>
    </message>
    <message>
      <source>%1: not mounted, because it overlaps this project</source>
      <translation>%1：このプロジェクトと重なるため、マウントなし</translation>
    </message>
    <message numerus="yes">
      <source>%n column(s) hidden from Claude</source>
      <translation>
        <numerusform>%n 列を Claude から隠しています</numerusform>
      </translation>
    </message>
    <message>
      <source>Claude writes code without seeing rows or results. You still see them all.</source>
      <translation>Claude は行や結果を見ずにコードを書きます。あなたには引き続きすべて表示されます。</translation>
    </message>
    <message>
      <source>Hidden columns</source>
      <translation>隠している列</translation>
    </message>
    <message>
      <source>Hidden from Claude</source>
      <translation>Claude から隠しています</translation>
    </message>
    <message>
      <source>Hide</source>
      <translation>隠す</translation>
    </message>
    <message>
      <source>Hide %1 from Claude</source>
      <translation>%1 を Claude から隠す</translation>
    </message>
    <message>
      <source>If one of the Custom profile's folders holds an original file, code can read the hidden columns there and print them for Claude.</source>
      <translation>カスタムプロファイルのフォルダーに元のファイルがあると、コードはそこから隠した列を読み取り、Claude に出力できます。</translation>
    </message>
    <message>
      <source>Let code read extra folders</source>
      <translation>コードに追加フォルダーの読み取りを許可する</translation>
    </message>
    <message>
      <source>Not hidden, and looks like %1</source>
      <translation>隠していません。%1のようです</translation>
    </message>
    <message>
      <source>Privacy</source>
      <translation>プライバシー</translation>
    </message>
    <message>
      <source>Schema-only mode</source>
      <translation>スキーマのみモード</translation>
    </message>
    <message>
      <source>Show</source>
      <translation>公開</translation>
    </message>
    <message>
      <source>Show %1 to Claude</source>
      <translation>%1 を Claude に公開</translation>
    </message>
    <message>
      <source>The whole table is hidden</source>
      <translation>テーブル全体を隠しています</translation>
    </message>
    <message>
      <source>They stay in the grid, but neither Claude nor any code can read them. Hide a column from its menu in the grid.</source>
      <translation>グリッドには残りますが、Claude もコードも読み取れません。列はグリッドの列メニューから隠せます。</translation>
    </message>
  </context>
  <context>
    <name>assay::ProfileBadge</name>
    <message>
      <source>%1 · not running</source>
      <translation>%1 · 停止中</translation>
    </message>
    <message>
      <source>%1 · self-test failed</source>
      <translation>%1 · セルフテスト失敗</translation>
    </message>
    <message>
      <source>%1 · starting…</source>
      <translation>%1 · 起動中…</translation>
    </message>
    <message>
      <source>%1: %2, %3 of memory</source>
      <translation>%1: %2、メモリ %3</translation>
    </message>
    <message numerus="yes">
      <source>%n domain(s) allowed</source>
      <translation>
        <numerusform>%n 個のドメインを許可</numerusform>
      </translation>
    </message>
    <message>
      <source>A change restarts Python and ends background commands. Earlier steps are rerun to rebuild their variables.</source>
      <translation>変更すると Python が再起動し、バックグラウンドコマンドは終了します。変数を復元するため、以前のステップが再実行されます。</translation>
    </message>
    <message>
      <source>Inspect and test it</source>
      <translation>確認してテスト</translation>
    </message>
    <message>
      <source>Limits for each step</source>
      <translation>ステップごとの上限</translation>
    </message>
    <message>
      <source>No code can run.</source>
      <translation>コードを実行できません。</translation>
    </message>
    <message>
      <source>No sandbox</source>
      <translation>サンドボックスなし</translation>
    </message>
    <message>
      <source>Protection</source>
      <translation>保護</translation>
    </message>
    <message>
      <source>Sandbox: %1</source>
      <translation>サンドボックス: %1</translation>
    </message>
    <message>
      <source>The profile can be changed once the work has finished or is stopped.</source>
      <translation>プロファイルは、処理が完了または停止してから変更できます。</translation>
    </message>
    <message>
      <source>The self-test failed, so do not rely on this sandbox.</source>
      <translation>セルフテストに失敗しました。このサンドボックスを信頼しないでください。</translation>
    </message>
    <message>
      <source>What is enforced now</source>
      <translation>現在適用されている保護</translation>
    </message>
    <message>
      <source>code offline</source>
      <translation>コードはオフライン</translation>
    </message>
    <message>
      <source>reduced isolation</source>
      <translation>簡易隔離</translation>
    </message>
  </context>
  <context>
    <name>assay::ProfileBars</name>
    <message>
      <source>%1: %2</source>
      <translation>%1: %2</translation>
    </message>
    <message>
      <source>Choose a bar with the arrow keys, and press Enter to show its rows.</source>
      <translation>矢印キーで棒を選び、Enter キーを押すと該当する行が表示されます。</translation>
    </message>
  </context>
  <context>
    <name>assay::ProfilePanel</name>
    <message>
      <source>%1 · all rows</source>
      <translation>%1 · すべての行</translation>
    </message>
    <message>
      <source>%1%</source>
      <translation>%1%</translation>
    </message>
    <message>
      <source>Close the profile</source>
      <translation>概要を閉じる</translation>
    </message>
    <message>
      <source>Column profile</source>
      <translation>列の概要</translation>
    </message>
    <message>
      <source>Distinct</source>
      <translation>種類数</translation>
    </message>
    <message>
      <source>Figures marked ≈ are estimates.</source>
      <translation>≈ の付いた数値は推定値です。</translation>
    </message>
    <message>
      <source>Histogram</source>
      <translation>ヒストグラム</translation>
    </message>
    <message>
      <source>Maximum</source>
      <translation>最大値</translation>
    </message>
    <message>
      <source>Mean</source>
      <translation>平均</translation>
    </message>
    <message>
      <source>Median</source>
      <translation>中央値</translation>
    </message>
    <message>
      <source>Minimum</source>
      <translation>最小値</translation>
    </message>
    <message>
      <source>Missing</source>
      <translation>欠損</translation>
    </message>
    <message>
      <source>Most common</source>
      <translation>頻度の高い値</translation>
    </message>
    <message>
      <source>Show the rows</source>
      <translation>該当する行を表示</translation>
    </message>
    <message>
      <source>Std. deviation</source>
      <translation>標準偏差</translation>
    </message>
    <message>
      <source>Try again</source>
      <translation>再試行</translation>
    </message>
    <message>
      <source>Values</source>
      <translation>値の数</translation>
    </message>
    <message>
      <source>Working out the profile…</source>
      <translation>概要を計算しています…</translation>
    </message>
  </context>
  <context>
    <name>assay::ProgressLine</name>
    <message>
      <source>Cancel</source>
      <translation>キャンセル</translation>
    </message>
  </context>
  <context>
    <name>assay::Project</name>
    <message>
      <source>%1 is a file, not a project's folder.</source>
      <translation>%1 はプロジェクトのフォルダーではなく、ファイルです。</translation>
    </message>
    <message>
      <source>%1 is not an Assay project, and is not empty.</source>
      <translation>%1 は Assay のプロジェクトではなく、空でもありません。</translation>
    </message>
    <message>
      <source>%1 is read-only or closed to you: %2.</source>
      <translation>%1 は読み取り専用か、アクセス権がありません: %2。</translation>
    </message>
    <message>
      <source>A project needs a name.</source>
      <translation>プロジェクトには名前が必要です。</translation>
    </message>
    <message>
      <source>Allow writing to it, or copy the project to a folder of your own.</source>
      <translation>書き込みを許可するか、プロジェクトをご自分のフォルダーにコピーしてください。</translation>
    </message>
    <message>
      <source>Choose a project, or a new or empty folder.</source>
      <translation>プロジェクトか、新しいフォルダーまたは空のフォルダーを選んでください。</translation>
    </message>
    <message>
      <source>No folder was given for the project.</source>
      <translation>プロジェクトのフォルダーが指定されていません。</translation>
    </message>
    <message>
      <source>“%1” cannot name a scratch folder.</source>
      <translation>「%1」は一時フォルダーの名前に使えません。</translation>
    </message>
  </context>
  <context>
    <name>assay::ProjectActions</name>
    <message>
      <source>Create</source>
      <translation>作成</translation>
    </message>
    <message>
      <source>Move project to trash…</source>
      <translation>プロジェクトをゴミ箱に移動…</translation>
    </message>
    <message>
      <source>Move this conversation to the trash?</source>
      <translation>この会話をゴミ箱に移動しますか？</translation>
    </message>
    <message>
      <source>Move this project to the trash?</source>
      <translation>このプロジェクトをゴミ箱に移動しますか？</translation>
    </message>
    <message>
      <source>Move to trash</source>
      <translation>ゴミ箱に移動</translation>
    </message>
    <message>
      <source>Name of the conversation</source>
      <translation>会話の名前</translation>
    </message>
    <message>
      <source>Name of the new project</source>
      <translation>新しいプロジェクトの名前</translation>
    </message>
    <message>
      <source>Name of the project</source>
      <translation>プロジェクトの名前</translation>
    </message>
    <message>
      <source>New conversation</source>
      <translation>新しい会話</translation>
    </message>
    <message>
      <source>New project…</source>
      <translation>新しいプロジェクト…</translation>
    </message>
    <message>
      <source>No file manager could be opened.</source>
      <translation>ファイルマネージャーを開けませんでした。</translation>
    </message>
    <message>
      <source>Open project</source>
      <translation>プロジェクトを開く</translation>
    </message>
    <message>
      <source>Open project…</source>
      <translation>プロジェクトを開く…</translation>
    </message>
    <message>
      <source>Project notes…</source>
      <translation>プロジェクトのメモ…</translation>
    </message>
    <message>
      <source>Rename</source>
      <translation>名前を変更</translation>
    </message>
    <message>
      <source>Rename project…</source>
      <translation>プロジェクト名を変更…</translation>
    </message>
    <message>
      <source>Show project folder</source>
      <translation>プロジェクトのフォルダーを表示</translation>
    </message>
    <message>
      <source>The folder is %1.</source>
      <translation>フォルダーの場所は %1 です。</translation>
    </message>
    <message>
      <source>The messages, charts and files of “%1” go to the system's trash as ordinary files. Assay cannot read them back in.</source>
      <translation>「%1」のメッセージ、グラフ、ファイルは、通常のファイルとしてシステムのゴミ箱に移動します。Assay に読み込み直すことはできません。</translation>
    </message>
    <message>
      <source>“%1” goes to the system's trash with its tables, conversations and workspace files. The originals of its tables, and a folder that you chose, are left alone.</source>
      <translation>「%1」は、テーブル、会話、作業フォルダーのファイルとともにシステムのゴミ箱に移動します。テーブルの元のファイルと、ご自分で選んだフォルダーはそのまま残ります。</translation>
    </message>
  </context>
  <context>
    <name>assay::ProjectCatalog</name>
    <message>
      <source>%1 is not an Assay project.</source>
      <translation>%1 は Assay のプロジェクトではありません。</translation>
    </message>
    <message>
      <source>%1 was saved by a newer version of Assay, and was left as it is.</source>
      <translation>%1 は新しいバージョンの Assay で保存されているため、変更は加えていません。</translation>
    </message>
  </context>
  <context>
    <name>assay::ProposalRow</name>
    <message>
      <source>Add</source>
      <translation>追加</translation>
    </message>
    <message>
      <source>Added</source>
      <translation>追加済み</translation>
    </message>
    <message>
      <source>Claude suggests a description for %1 in %2</source>
      <translation>Claude から %2 の %1 の説明の提案</translation>
    </message>
    <message>
      <source>Claude suggests a project note</source>
      <translation>Claude からプロジェクトのメモの提案</translation>
    </message>
    <message>
      <source>Dismiss</source>
      <translation>見送る</translation>
    </message>
    <message>
      <source>Dismissed</source>
      <translation>見送り済み</translation>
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
      <translation>キャンセル</translation>
    </message>
    <message>
      <source>Edit this question</source>
      <translation>この質問を編集</translation>
    </message>
    <message>
      <source>Edited question</source>
      <translation>編集した質問</translation>
    </message>
    <message>
      <source>Next version</source>
      <translation>次のバージョン</translation>
    </message>
    <message>
      <source>Previous version</source>
      <translation>前のバージョン</translation>
    </message>
    <message>
      <source>Send</source>
      <translation>送信</translation>
    </message>
    <message>
      <source>This starts a new branch. The present one is kept.</source>
      <translation>新しい分岐が始まります。現在の分岐は残ります。</translation>
    </message>
    <message>
      <source>Your question</source>
      <translation>あなたの質問</translation>
    </message>
  </context>
  <context>
    <name>assay::RecipeDialog</name>
    <message>
      <source>%1 is an input of this run, so it is not replaced.</source>
      <translation>%1 はこの実行の入力のため、置き換えません。</translation>
    </message>
    <message>
      <source>A recipe's code runs only when you choose Run: in a fresh sandbox, offline, and without Claude.</source>
      <translation>レシピのコードは「実行」を選んだときにだけ、新しいサンドボックスで、オフラインかつ Claude なしで実行されます。</translation>
    </message>
    <message>
      <source>Choose another name.</source>
      <translation>別の名前を選んでください。</translation>
    </message>
    <message>
      <source>Enter its passphrase.</source>
      <translation>パスフレーズを入力してください。</translation>
    </message>
    <message>
      <source>Export…</source>
      <translation>エクスポート…</translation>
    </message>
    <message>
      <source>Install</source>
      <translation>インストール</translation>
    </message>
    <message>
      <source>It is not clear which table %1 is for. Use “Choose a file…”.</source>
      <translation>%1 がどのテーブル用か分かりません。「ファイルを選択…」を使ってください。</translation>
    </message>
    <message>
      <source>Passphrase</source>
      <translation>パスフレーズ</translation>
    </message>
    <message>
      <source>Profile: %1</source>
      <translation>プロファイル：%1</translation>
    </message>
    <message>
      <source>Reading the recipe…</source>
      <translation>レシピを読み込み中…</translation>
    </message>
    <message>
      <source>Run</source>
      <translation>実行</translation>
    </message>
    <message>
      <source>Sandbox profile</source>
      <translation>サンドボックスのプロファイル</translation>
    </message>
    <message>
      <source>Some columns do not fit. Choose what to use for them, and run it again.</source>
      <translation>合わない列があります。代わりに使う列を選んで、もう一度実行してください。</translation>
    </message>
    <message>
      <source>Stop</source>
      <translation>停止</translation>
    </message>
    <message>
      <source>The recipe lists these packages. Install them only if you trust them. They are kept until you close this window.</source>
      <translation>レシピには次のパッケージが記載されています。信頼できる場合にのみインストールしてください。このウィンドウを閉じるまで保持されます。</translation>
    </message>
    <message>
      <source>This recipe is encrypted</source>
      <translation>このレシピは暗号化されています</translation>
    </message>
    <message>
      <source>Unlock</source>
      <translation>ロック解除</translation>
    </message>
    <message>
      <source>Versions differ from the recipe's: %1</source>
      <translation>バージョンがレシピと異なります：%1</translation>
    </message>
  </context>
  <context>
    <name>assay::RecipeInputs</name>
    <message>
      <source>Choose a file for %1</source>
      <translation>%1 のファイルを選択</translation>
    </message>
    <message>
      <source>Choose a file…</source>
      <translation>ファイルを選択…</translation>
    </message>
    <message>
      <source>Go on without it</source>
      <translation>この列なしで続行</translation>
    </message>
    <message>
      <source>Leave it as it is</source>
      <translation>そのままにする</translation>
    </message>
    <message>
      <source>Needs a file like %1. Drop one here.</source>
      <translation>%1 のようなファイルが必要です。ここにドロップしてください。</translation>
    </message>
    <message>
      <source>Needs a file. Drop one here.</source>
      <translation>ファイルが必要です。ここにドロップしてください。</translation>
    </message>
    <message>
      <source>Read it as %1</source>
      <translation>%1 として読み込む</translation>
    </message>
    <message>
      <source>The column to use for %1</source>
      <translation>%1 に使う列</translation>
    </message>
    <message>
      <source>The recipe's own data. Drop a file to use another.</source>
      <translation>レシピに含まれるデータです。別のデータを使うにはファイルをドロップします。</translation>
    </message>
  </context>
  <context>
    <name>assay::RecordsSection</name>
    <message numerus="yes">
      <source>%Ln entry(s) in this project</source>
      <translation>
        <numerusform>このプロジェクトの記録 %Ln 件</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln request(s) in this conversation</source>
      <translation>
        <numerusform>この会話のリクエスト %Ln 件</numerusform>
      </translation>
    </message>
    <message>
      <source>Audit log</source>
      <translation>監査ログ</translation>
    </message>
    <message>
      <source>Open</source>
      <translation>開く</translation>
    </message>
    <message>
      <source>Records</source>
      <translation>記録</translation>
    </message>
    <message>
      <source>What was sent</source>
      <translation>送信した内容</translation>
    </message>
  </context>
  <context>
    <name>assay::ReplyStream</name>
    <message>
      <source>The reply stopped before its end.</source>
      <translation>応答が途中で止まりました。</translation>
    </message>
  </context>
  <context>
    <name>assay::ReportActions</name>
    <message>
      <source>Export the conversation…</source>
      <translation>会話をエクスポート…</translation>
    </message>
    <message>
      <source>Open a recipe</source>
      <translation>レシピを開く</translation>
    </message>
    <message>
      <source>Open a recipe…</source>
      <translation>レシピを開く…</translation>
    </message>
    <message>
      <source>Recipes</source>
      <translation>レシピ</translation>
    </message>
    <message>
      <source>Report of pinned results…</source>
      <translation>ピン留めした結果のレポート…</translation>
    </message>
    <message>
      <source>Save as a recipe…</source>
      <translation>レシピとして保存…</translation>
    </message>
  </context>
  <context>
    <name>assay::ReportDialog</name>
    <message>
      <source>Add text</source>
      <translation>テキストを追加</translation>
    </message>
    <message>
      <source>Close</source>
      <translation>閉じる</translation>
    </message>
    <message>
      <source>Export…</source>
      <translation>エクスポート…</translation>
    </message>
    <message>
      <source>Heading</source>
      <translation>見出し</translation>
    </message>
    <message>
      <source>Move down</source>
      <translation>下へ移動</translation>
    </message>
    <message>
      <source>Move up</source>
      <translation>上へ移動</translation>
    </message>
    <message>
      <source>Parts of the report</source>
      <translation>レポートの構成要素</translation>
    </message>
    <message>
      <source>Remove</source>
      <translation>削除</translation>
    </message>
    <message>
      <source>Report</source>
      <translation>レポート</translation>
    </message>
    <message>
      <source>Text</source>
      <translation>テキスト</translation>
    </message>
    <message>
      <source>The report's title</source>
      <translation>レポートのタイトル</translation>
    </message>
    <message>
      <source>Untitled</source>
      <translation>無題</translation>
    </message>
    <message>
      <source>Your own words, in Markdown</source>
      <translation>自分の文章（Markdown）</translation>
    </message>
  </context>
  <context>
    <name>assay::Rerun</name>
    <message>
      <source>It stopped at “%1”. %2</source>
      <translation>「%1」で停止しました。%2</translation>
    </message>
    <message>
      <source>Reading %1…</source>
      <translation>%1 を読み込んでいます…</translation>
    </message>
    <message>
      <source>Running step %1 of %2…</source>
      <translation>ステップ %1/%2 を実行中…</translation>
    </message>
    <message>
      <source>Stopped.</source>
      <translation>停止しました。</translation>
    </message>
    <message>
      <source>The recipe has no table named “%1”.</source>
      <translation>レシピに「%1」というテーブルはありません。</translation>
    </message>
    <message>
      <source>The table “%1” needs a file.</source>
      <translation>テーブル「%1」にはファイルが必要です。</translation>
    </message>
    <message>
      <source>The tables are: %1.</source>
      <translation>テーブル：%1。</translation>
    </message>
  </context>
  <context>
    <name>assay::ResultTableModel</name>
    <message>
      <source>%1 · first %2 of %3 columns</source>
      <translation>%1 · %3 列中、先頭の %2 列</translation>
    </message>
    <message>
      <source>first %1 of %2 rows</source>
      <translation>%2 行中、先頭の %1 行</translation>
    </message>
    <message>
      <source>missing</source>
      <translation>欠損</translation>
    </message>
  </context>
  <context>
    <name>assay::ResultTableView</name>
    <message>
      <source>Copy</source>
      <translation>コピー</translation>
    </message>
    <message>
      <source>Copy table</source>
      <translation>テーブルをコピー</translation>
    </message>
    <message>
      <source>Open in grid</source>
      <translation>グリッドで開く</translation>
    </message>
    <message>
      <source>Result table</source>
      <translation>結果のテーブル</translation>
    </message>
    <message>
      <source>Run again and open in grid</source>
      <translation>再実行してグリッドで開く</translation>
    </message>
    <message>
      <source>Show less</source>
      <translation>表示を減らす</translation>
    </message>
    <message>
      <source>Show more</source>
      <translation>さらに表示</translation>
    </message>
    <message>
      <source>This table was not kept at full length, so its step has to run again.</source>
      <translation>このテーブルは全体が保存されていないため、ステップの再実行が必要です。</translation>
    </message>
  </context>
  <context>
    <name>assay::RuntimePanel</name>
    <message>
      <source>Check the runtime</source>
      <translation>ランタイムを確認</translation>
    </message>
    <message>
      <source>Repair</source>
      <translation>修復</translation>
    </message>
  </context>
  <context>
    <name>assay::RuntimeRepair</name>
    <message>
      <source>Checking the runtime…</source>
      <translation>ランタイムを確認中…</translation>
    </message>
    <message>
      <source>No working Python 3.11 or later was found to repair it with. Reinstall Assay, or install your system's Python with its venv module.</source>
      <translation>修復に使える Python 3.11 以降が見つかりません。Assay を再インストールするか、システムの Python を venv モジュールとともにインストールしてください。</translation>
    </message>
    <message>
      <source>Preparing a fresh Python…</source>
      <translation>新しい Python を準備中…</translation>
    </message>
    <message>
      <source>The fresh runtime could not be moved to %1.</source>
      <translation>新しいランタイムを %1 に移動できませんでした。</translation>
    </message>
    <message>
      <source>The repair was cancelled.</source>
      <translation>修復をキャンセルしました。</translation>
    </message>
    <message>
      <source>The runtime is in order.</source>
      <translation>ランタイムに問題はありません。</translation>
    </message>
    <message>
      <source>The runtime is repaired. Quit Assay and open it again to use it.</source>
      <translation>ランタイムを修復しました。使用するには Assay を終了して開き直してください。</translation>
    </message>
    <message>
      <source>These packages are missing or damaged: %1.</source>
      <translation>次のパッケージが見つからないか、破損しています：%1。</translation>
    </message>
  </context>
  <context>
    <name>assay::SampleGrid</name>
    <message>
      <source>First rows</source>
      <translation>先頭の行</translation>
    </message>
  </context>
  <context>
    <name>assay::SandboxProcess</name>
    <message>
      <source>The sandbox helper ended unexpectedly.</source>
      <translation>サンドボックスのヘルパーが予期せず終了しました。</translation>
    </message>
  </context>
  <context>
    <name>assay::SandboxStatus</name>
    <message>
      <source>No code can run.</source>
      <translation>コードを実行できません。</translation>
    </message>
    <message>
      <source>No sandbox is running right now. One starts when there is work to do, and code never runs outside it.</source>
      <translation>現在サンドボックスは動作していません。処理が必要になると起動し、その外でコードが実行されることはありません。</translation>
    </message>
    <message>
      <source>The sandbox is starting…</source>
      <translation>サンドボックスを起動中…</translation>
    </message>
  </context>
  <context>
    <name>assay::SecretWarning</name>
    <message>
      <source>Mask it and send</source>
      <translation>マスクして送信</translation>
    </message>
    <message>
      <source>Send as it is</source>
      <translation>そのまま送信</translation>
    </message>
    <message>
      <source>Your question seems to hold %1. It has not been sent.</source>
      <translation>質問に%1が含まれているようです。まだ送信していません。</translation>
    </message>
  </context>
  <context>
    <name>assay::SecurityTab</name>
    <message numerus="yes">
      <source>%n check(s) failed in the %1 profile.</source>
      <translation>
        <numerusform>%1 プロファイルで %n 件の検査に失敗しました。</numerusform>
      </translation>
    </message>
    <message>
      <source>Code in the %1 profile tries to get out of its sandbox and past each limit. It uses test files, and none of your data.</source>
      <translation>%1 プロファイルのコードが、サンドボックスからの脱出と各上限の超過を試みます。テスト用ファイルを使い、あなたのデータは使いません。</translation>
    </message>
    <message>
      <source>Every check passed in the %1 profile.</source>
      <translation>%1 プロファイルですべての検査に合格しました。</translation>
    </message>
    <message>
      <source>Run the self-test</source>
      <translation>セルフテストを実行</translation>
    </message>
    <message>
      <source>Sandbox</source>
      <translation>サンドボックス</translation>
    </message>
    <message>
      <source>Security</source>
      <translation>セキュリティ</translation>
    </message>
    <message>
      <source>Self-test</source>
      <translation>セルフテスト</translation>
    </message>
    <message>
      <source>Testing…</source>
      <translation>テスト中…</translation>
    </message>
    <message>
      <source>To test a server’s sandbox, run “assay doctor” on it.</source>
      <translation>サーバーのサンドボックスをテストするには、そのサーバーで「assay doctor」を実行してください。</translation>
    </message>
  </context>
  <context>
    <name>assay::SentDialog</name>
    <message numerus="yes">
      <source>%Ln request(s) in this conversation</source>
      <translation>
        <numerusform>この会話のリクエスト %Ln 件</numerusform>
      </translation>
    </message>
    <message>
      <source>Each request to Claude is listed here, exactly as it was sent, without the key.</source>
      <translation>Claude への各リクエストが、キーを除いて送信したとおりに表示されます。</translation>
    </message>
    <message numerus="yes">
      <source>Found in %Ln request(s)</source>
      <translation>
        <numerusform>%Ln 件のリクエストで見つかりました</numerusform>
      </translation>
    </message>
    <message>
      <source>No request holds this text</source>
      <translation>このテキストを含むリクエストはありません</translation>
    </message>
    <message>
      <source>No request is on record</source>
      <translation>記録されたリクエストはありません</translation>
    </message>
    <message>
      <source>Reading the record…</source>
      <translation>記録を読み込み中…</translation>
    </message>
    <message>
      <source>Requests</source>
      <translation>リクエスト</translation>
    </message>
    <message>
      <source>The record cannot be read</source>
      <translation>記録を読み取れません</translation>
    </message>
    <message>
      <source>This covers the recorded requests of this conversation. Pictures are not searched, and a value that was written in another way is not found.</source>
      <translation>対象はこの会話の記録済みリクエストです。画像は検索されず、別の書き方をした値は見つかりません。</translation>
    </message>
    <message>
      <source>Was this text sent?</source>
      <translation>このテキストは送信された？</translation>
    </message>
    <message>
      <source>What was sent</source>
      <translation>送信した内容</translation>
    </message>
  </context>
  <context>
    <name>assay::SentText</name>
    <message>
      <source>A picture that cannot be shown.</source>
      <translation>表示できない画像です。</translation>
    </message>
    <message>
      <source>Content of the request</source>
      <translation>リクエストの内容</translation>
    </message>
  </context>
  <context>
    <name>assay::SentView</name>
    <message>
      <source>%1, of which %2 new · SHA-256 %3</source>
      <translation>%1（うち新規 %2）· SHA-256 %3</translation>
    </message>
    <message>
      <source>Exact text</source>
      <translation>正確なテキスト</translation>
    </message>
    <message>
      <source>New in this request</source>
      <translation>このリクエストの新規部分</translation>
    </message>
    <message>
      <source>Next page</source>
      <translation>次のページ</translation>
    </message>
    <message>
      <source>Page</source>
      <translation>ページ</translation>
    </message>
    <message>
      <source>Previous page</source>
      <translation>前のページ</translation>
    </message>
    <message>
      <source>Reading the request…</source>
      <translation>リクエストを読み込み中…</translation>
    </message>
    <message>
      <source>Save body…</source>
      <translation>本文を保存…</translation>
    </message>
    <message>
      <source>Save the request's body</source>
      <translation>リクエストの本文を保存</translation>
    </message>
    <message>
      <source>This request cannot be shown</source>
      <translation>このリクエストは表示できません</translation>
    </message>
    <message>
      <source>Views</source>
      <translation>ビュー</translation>
    </message>
    <message>
      <source>Whole request</source>
      <translation>リクエスト全体</translation>
    </message>
  </context>
  <context>
    <name>assay::ServerForm</name>
    <message>
      <source>A name, an IP address or an ssh alias</source>
      <translation>名前、IP アドレス、または ssh のエイリアス</translation>
    </message>
    <message>
      <source>As ssh is configured</source>
      <translation>ssh の設定に従う</translation>
    </message>
    <message>
      <source>Cancel</source>
      <translation>キャンセル</translation>
    </message>
    <message>
      <source>Default</source>
      <translation>既定</translation>
    </message>
    <message>
      <source>Found on the server's PATH</source>
      <translation>サーバーの PATH から検索</translation>
    </message>
    <message>
      <source>Host</source>
      <translation>ホスト</translation>
    </message>
    <message>
      <source>Key file</source>
      <translation>キーファイル</translation>
    </message>
    <message>
      <source>Name</source>
      <translation>名前</translation>
    </message>
    <message>
      <source>Path of assay</source>
      <translation>assay のパス</translation>
    </message>
    <message>
      <source>Port</source>
      <translation>ポート</translation>
    </message>
    <message>
      <source>Save and test</source>
      <translation>保存してテスト</translation>
    </message>
    <message>
      <source>Shown on the badge</source>
      <translation>バッジに表示されます</translation>
    </message>
    <message>
      <source>User</source>
      <translation>ユーザー</translation>
    </message>
    <message>
      <source>ssh configuration</source>
      <translation>ssh の設定</translation>
    </message>
  </context>
  <context>
    <name>assay::ServersPanel</name>
    <message>
      <source>A conversation can run its code on a Linux server that has this release of Assay, through ssh with a key. The server gets a copy of the workspaces and of the tables, without hidden columns. Choose it on the conversation's badge.</source>
      <translation>会話のコードは、このバージョンの Assay がある Linux サーバーで、キー認証の ssh を通じて実行できます。サーバーには、作業フォルダーと、隠した列を除くテーブルのコピーが送られます。会話のバッジで選んでください。</translation>
    </message>
    <message>
      <source>Add server</source>
      <translation>サーバーを追加</translation>
    </message>
    <message>
      <source>Cancel</source>
      <translation>キャンセル</translation>
    </message>
    <message>
      <source>Connecting to %1…</source>
      <translation>%1 に接続中…</translation>
    </message>
    <message>
      <source>Deleting the copies on %1…</source>
      <translation>%1 上のコピーを削除中…</translation>
    </message>
    <message>
      <source>Edit</source>
      <translation>編集</translation>
    </message>
    <message>
      <source>Edit %1</source>
      <translation>%1 を編集</translation>
    </message>
    <message>
      <source>No servers are listed.</source>
      <translation>サーバーは登録されていません。</translation>
    </message>
    <message>
      <source>Remove</source>
      <translation>削除</translation>
    </message>
    <message>
      <source>Remove %1</source>
      <translation>%1 を削除</translation>
    </message>
    <message>
      <source>Remove the server %1, and delete the copies that it holds? Its conversations are kept, and need another place to run code.</source>
      <translation>サーバー %1 を削除し、そこにあるコピーも消去しますか？このサーバーを使う会話は残りますが、別の実行場所が必要になります。</translation>
    </message>
    <message>
      <source>Test</source>
      <translation>テスト</translation>
    </message>
    <message>
      <source>Test %1</source>
      <translation>%1 をテスト</translation>
    </message>
    <message>
      <source>The change is saved, but copies of your data may remain on %1, in %2.</source>
      <translation>変更は保存されましたが、%1 の %2 にデータのコピーが残っている可能性があります。</translation>
    </message>
    <message>
      <source>The host key of the server %1 is not known, so nothing was sent. Trust it only if its administrator gives you the same fingerprint:</source>
      <translation>サーバー %1 のホストキーが未確認のため、何も送信していません。管理者から伝えられたフィンガープリントが次と一致する場合にのみ信頼してください：</translation>
    </message>
    <message>
      <source>The server %1 was removed.</source>
      <translation>サーバー %1 を削除しました。</translation>
    </message>
    <message>
      <source>The server %1 works.</source>
      <translation>サーバー %1 は正常に動作します。</translation>
    </message>
    <message>
      <source>There is already a server named “%1”.</source>
      <translation>「%1」という名前のサーバーはすでにあります。</translation>
    </message>
    <message>
      <source>Trust this key</source>
      <translation>このキーを信頼</translation>
    </message>
  </context>
  <context>
    <name>assay::SettingsDialog</name>
    <message>
      <source>%1 is set, and overrides this.</source>
      <translation>%1 が指定されており、この設定より優先されます。</translation>
    </message>
    <message>
      <source>API key</source>
      <translation>API キー</translation>
    </message>
    <message>
      <source>After this many, Claude waits for you to continue.</source>
      <translation>この数に達すると、Claude は続行の指示を待ちます。</translation>
    </message>
    <message>
      <source>Anthropic’s own</source>
      <translation>Anthropic の標準</translation>
    </message>
    <message>
      <source>Appearance</source>
      <translation>外観</translation>
    </message>
    <message>
      <source>Approval</source>
      <translation>承認</translation>
    </message>
    <message>
      <source>Ask me before each of Claude’s steps runs</source>
      <translation>Claude のステップを実行する前に毎回確認する</translation>
    </message>
    <message>
      <source>Automatic</source>
      <translation>自動</translation>
    </message>
    <message>
      <source>Automatic takes the newest Sonnet. You can also type a model’s id.</source>
      <translation>「自動」では最新の Sonnet を使います。モデル ID を直接入力することもできます。</translation>
    </message>
    <message>
      <source>Changes apply at once.</source>
      <translation>変更はすぐに反映されます。</translation>
    </message>
    <message>
      <source>Claude</source>
      <translation>Claude</translation>
    </message>
    <message>
      <source>Custom profile</source>
      <translation>カスタムプロファイル</translation>
    </message>
    <message>
      <source>Dark</source>
      <translation>ダーク</translation>
    </message>
    <message>
      <source>Done</source>
      <translation>完了</translation>
    </message>
    <message>
      <source>Effort</source>
      <translation>思考の深さ</translation>
    </message>
    <message>
      <source>Endpoint</source>
      <translation>エンドポイント</translation>
    </message>
    <message>
      <source>Extra high</source>
      <translation>非常に高い</translation>
    </message>
    <message>
      <source>Further requests wait their turn. 0 means no cap.</source>
      <translation>超えた分のリクエストは順番を待ちます。0 は上限なしです。</translation>
    </message>
    <message>
      <source>High</source>
      <translation>高</translation>
    </message>
    <message>
      <source>Language</source>
      <translation>言語</translation>
    </message>
    <message>
      <source>Light</source>
      <translation>ライト</translation>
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
      <translation>最大</translation>
    </message>
    <message>
      <source>Medium</source>
      <translation>中</translation>
    </message>
    <message>
      <source>Model</source>
      <translation>モデル</translation>
    </message>
    <message>
      <source>More effort takes longer and costs more.</source>
      <translation>深くするほど、時間と費用がかかります。</translation>
    </message>
    <message>
      <source>No cap</source>
      <translation>上限なし</translation>
    </message>
    <message>
      <source>Not saved. %1</source>
      <translation>保存されていません。%1</translation>
    </message>
    <message>
      <source>Requests per minute</source>
      <translation>1 分あたりのリクエスト数</translation>
    </message>
    <message>
      <source>Sections</source>
      <translation>セクション</translation>
    </message>
    <message>
      <source>Settings</source>
      <translation>設定</translation>
    </message>
    <message>
      <source>Spending cap</source>
      <translation>費用の上限</translation>
    </message>
    <message>
      <source>Steps per question</source>
      <translation>質問あたりのステップ数</translation>
    </message>
    <message>
      <source>System</source>
      <translation>システムに合わせる</translation>
    </message>
    <message>
      <source>Takes effect the next time Assay starts.</source>
      <translation>次に Assay を起動したときに反映されます。</translation>
    </message>
    <message>
      <source>The model’s default</source>
      <translation>モデルの既定</translation>
    </message>
    <message>
      <source>Theme</source>
      <translation>テーマ</translation>
    </message>
    <message>
      <source>US dollars per conversation, at list prices. 0 means no cap.</source>
      <translation>会話あたりの米ドル額（定価で計算）。0 は上限なしです。</translation>
    </message>
  </context>
  <context>
    <name>assay::SheetView</name>
    <message>
      <source>Pinned columns</source>
      <translation>固定した列</translation>
    </message>
  </context>
  <context>
    <name>assay::ShownColumnsEditor</name>
    <message>
      <source>Apply</source>
      <translation>適用</translation>
    </message>
    <message>
      <source>Columns</source>
      <translation>列</translation>
    </message>
    <message>
      <source>Columns to show</source>
      <translation>表示する列</translation>
    </message>
    <message>
      <source>Find a column</source>
      <translation>列を検索</translation>
    </message>
    <message>
      <source>Find a column, and press Enter to go to it</source>
      <translation>列を検索し、Enter キーで移動</translation>
    </message>
    <message>
      <source>Hide these</source>
      <translation>これらを非表示</translation>
    </message>
    <message>
      <source>Show these</source>
      <translation>これらを表示</translation>
    </message>
  </context>
  <context>
    <name>assay::ShownResult</name>
    <message>
      <source>%1 could not be written: %2.</source>
      <translation>%1 を書き込めませんでした: %2。</translation>
    </message>
  </context>
  <context>
    <name>assay::Sidebar</name>
    <message>
      <source>Conversations</source>
      <translation>会話</translation>
    </message>
    <message>
      <source>Data</source>
      <translation>データ</translation>
    </message>
    <message>
      <source>Found</source>
      <translation>検索結果</translation>
    </message>
    <message>
      <source>Move to trash…</source>
      <translation>ゴミ箱に移動…</translation>
    </message>
    <message>
      <source>New conversation</source>
      <translation>新しい会話</translation>
    </message>
    <message>
      <source>No conversations yet.</source>
      <translation>会話はまだありません。</translation>
    </message>
    <message>
      <source>No tables yet.</source>
      <translation>テーブルはまだありません。</translation>
    </message>
    <message>
      <source>Nothing matches.</source>
      <translation>一致するものはありません。</translation>
    </message>
    <message>
      <source>Project notes</source>
      <translation>プロジェクトのメモ</translation>
    </message>
    <message>
      <source>Project: %1</source>
      <translation>プロジェクト: %1</translation>
    </message>
    <message>
      <source>Projects</source>
      <translation>プロジェクト</translation>
    </message>
    <message>
      <source>Rename…</source>
      <translation>名前を変更…</translation>
    </message>
    <message>
      <source>Search</source>
      <translation>検索</translation>
    </message>
    <message>
      <source>Search all conversations</source>
      <translation>すべての会話を検索</translation>
    </message>
    <message>
      <source>Settings</source>
      <translation>設定</translation>
    </message>
    <message>
      <source>Show its files</source>
      <translation>ファイルを表示</translation>
    </message>
  </context>
  <context>
    <name>assay::Spinner</name>
    <message>
      <source>Working</source>
      <translation>処理中</translation>
    </message>
  </context>
  <context>
    <name>assay::StarterList</name>
    <message>
      <source>Choose other columns</source>
      <translation>別の列を選択</translation>
    </message>
    <message>
      <source>First steps</source>
      <translation>最初のステップ</translation>
    </message>
    <message>
      <source>Questions for Claude</source>
      <translation>Claude への質問</translation>
    </message>
    <message>
      <source>Table: %1</source>
      <translation>テーブル: %1</translation>
    </message>
  </context>
  <context>
    <name>assay::StepHeader</name>
    <message>
      <source>%1 (edited)</source>
      <translation>%1（編集済み）</translation>
    </message>
    <message>
      <source>A step before this one, or a table it reads, has changed since it ran.</source>
      <translation>実行後に、これより前のステップか、読み込むテーブルが変更されました。</translation>
    </message>
    <message>
      <source>Actions for this step</source>
      <translation>このステップの操作</translation>
    </message>
    <message>
      <source>Assay wrote this code from the table's columns, without Claude.</source>
      <translation>このコードは、Claude を使わずに Assay がテーブルの列から作成しました。</translation>
    </message>
    <message>
      <source>Built in</source>
      <translation>組み込み</translation>
    </message>
    <message>
      <source>Collapse %1</source>
      <translation>%1 を折りたたむ</translation>
    </message>
    <message>
      <source>Copy the code</source>
      <translation>コードをコピー</translation>
    </message>
    <message>
      <source>Edit</source>
      <translation>編集</translation>
    </message>
    <message>
      <source>Exit status %1 · %2</source>
      <translation>終了ステータス %1 · %2</translation>
    </message>
    <message>
      <source>Expand %1</source>
      <translation>%1 を展開</translation>
    </message>
    <message>
      <source>Failed · %1</source>
      <translation>失敗 · %1</translation>
    </message>
    <message>
      <source>Interrupted</source>
      <translation>中断</translation>
    </message>
    <message>
      <source>Needs your approval</source>
      <translation>承認待ち</translation>
    </message>
    <message>
      <source>Not run</source>
      <translation>未実行</translation>
    </message>
    <message>
      <source>Out of memory · %1</source>
      <translation>メモリ不足 · %1</translation>
    </message>
    <message>
      <source>Out of time · %1</source>
      <translation>時間切れ · %1</translation>
    </message>
    <message>
      <source>Run again</source>
      <translation>再実行</translation>
    </message>
    <message>
      <source>Running…</source>
      <translation>実行中…</translation>
    </message>
    <message>
      <source>Stale</source>
      <translation>要更新</translation>
    </message>
    <message>
      <source>Stopped · %1</source>
      <translation>停止 · %1</translation>
    </message>
    <message>
      <source>The sandbox profile that this step ran under.</source>
      <translation>このステップの実行に使われたサンドボックスのプロファイルです。</translation>
    </message>
    <message>
      <source>Waiting</source>
      <translation>待機中</translation>
    </message>
    <message>
      <source>Writing…</source>
      <translation>作成中…</translation>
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
      <translation>テーブルをエクスポート</translation>
    </message>
    <message>
      <source>Export…</source>
      <translation>エクスポート…</translation>
    </message>
    <message>
      <source>Open it in the grid, and export it from there.</source>
      <translation>グリッドで開いて、そこからエクスポートしてください。</translation>
    </message>
  </context>
  <context>
    <name>assay::StepRow</name>
    <message>
      <source>Cancel</source>
      <translation>キャンセル</translation>
    </message>
    <message>
      <source>Claude wants to run this code in the sandbox.</source>
      <translation>Claude がこのコードをサンドボックスで実行しようとしています。</translation>
    </message>
    <message>
      <source>Decline</source>
      <translation>拒否</translation>
    </message>
    <message>
      <source>Run</source>
      <translation>実行</translation>
    </message>
    <message>
      <source>Run again under %1</source>
      <translation>「%1」で再実行</translation>
    </message>
    <message>
      <source>Runs again in the workspace as it is now.</source>
      <translation>現在の作業フォルダーで再実行します。</translation>
    </message>
    <message>
      <source>Runs on the variables of the steps before it. Later steps go stale.</source>
      <translation>前のステップの変数を使って実行します。後のステップは要更新になります。</translation>
    </message>
    <message>
      <source>The step's code</source>
      <translation>ステップのコード</translation>
    </message>
    <message>
      <source>This step was interrupted before its result was saved.</source>
      <translation>このステップは、結果が保存される前に中断されました。</translation>
    </message>
  </context>
  <context>
    <name>assay::StepRunner</name>
    <message>
      <source>Command</source>
      <translation>コマンド</translation>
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
      <translation>ステップ %1</translation>
    </message>
    <message>
      <source>Your Python</source>
      <translation>あなたの Python</translation>
    </message>
    <message>
      <source>Your SQL</source>
      <translation>あなたの SQL</translation>
    </message>
  </context>
  <context>
    <name>assay::StepWarnings</name>
    <message>
      <source>Hide example rows</source>
      <translation>行の例を非表示</translation>
    </message>
    <message>
      <source>Show example rows</source>
      <translation>該当する行の例を表示</translation>
    </message>
  </context>
  <context>
    <name>assay::TableActions</name>
    <message>
      <source>Add a file, or choose a table in the sidebar.</source>
      <translation>ファイルを追加するか、サイドバーでテーブルを選んでください。</translation>
    </message>
    <message>
      <source>Add a folder</source>
      <translation>フォルダーを追加</translation>
    </message>
    <message>
      <source>Add data</source>
      <translation>データを追加</translation>
    </message>
    <message>
      <source>All files</source>
      <translation>すべてのファイル</translation>
    </message>
    <message>
      <source>Cancel reading</source>
      <translation>読み込みをキャンセル</translation>
    </message>
    <message>
      <source>Data files</source>
      <translation>データファイル</translation>
    </message>
    <message>
      <source>Dismiss</source>
      <translation>閉じる</translation>
    </message>
    <message>
      <source>Import options…</source>
      <translation>インポートのオプション…</translation>
    </message>
    <message>
      <source>Name of the table</source>
      <translation>テーブルの名前</translation>
    </message>
    <message>
      <source>No table from a file is in view.</source>
      <translation>ファイルから読み込んだテーブルが表示されていません。</translation>
    </message>
    <message>
      <source>Read the file again</source>
      <translation>ファイルを再読み込み</translation>
    </message>
    <message>
      <source>Read the files again</source>
      <translation>ファイルを再読み込み</translation>
    </message>
    <message>
      <source>Remove</source>
      <translation>削除</translation>
    </message>
    <message>
      <source>Remove table…</source>
      <translation>テーブルを削除…</translation>
    </message>
    <message>
      <source>Remove this table?</source>
      <translation>このテーブルを削除しますか？</translation>
    </message>
    <message>
      <source>Rename</source>
      <translation>名前を変更</translation>
    </message>
    <message>
      <source>Rename table…</source>
      <translation>テーブルの名前を変更…</translation>
    </message>
    <message>
      <source>Steps that read %1 can no longer be rerun. It is kept only in this project, so it will be gone.</source>
      <translation>%1 を読み込むステップは再実行できなくなります。このテーブルはこのプロジェクトにしか保存されていないため、失われます。</translation>
    </message>
    <message>
      <source>Steps that read %1 can no longer be rerun. The file it came from is left alone.</source>
      <translation>%1 を読み込むステップは再実行できなくなります。元のファイルはそのまま残ります。</translation>
    </message>
  </context>
  <context>
    <name>assay::TableCopies</name>
    <message>
      <source>“%1” could not be copied without its hidden columns. %2</source>
      <translation>隠した列を除いた「%1」のコピーを作成できませんでした。%2</translation>
    </message>
  </context>
  <context>
    <name>assay::TableExplorer</name>
    <message numerus="yes">
      <source>%n column(s) hidden</source>
      <translation>
        <numerusform>%n 列を非表示</numerusform>
      </translation>
    </message>
    <message>
      <source>1 to %1</source>
      <translation>1～%1</translation>
    </message>
    <message>
      <source>Attach to a question</source>
      <translation>質問に添付</translation>
    </message>
    <message>
      <source>Clear the search</source>
      <translation>検索をクリア</translation>
    </message>
    <message>
      <source>Column profile</source>
      <translation>列の概要</translation>
    </message>
    <message>
      <source>Columns…</source>
      <translation>列…</translation>
    </message>
    <message>
      <source>Copy</source>
      <translation>コピー</translation>
    </message>
    <message>
      <source>Copy as code</source>
      <translation>コードとしてコピー</translation>
    </message>
    <message>
      <source>Copy with column names</source>
      <translation>列名付きでコピー</translation>
    </message>
    <message>
      <source>Describe column…	F2</source>
      <translation>列の説明を入力…	F2</translation>
    </message>
    <message>
      <source>Export…</source>
      <translation>エクスポート…</translation>
    </message>
    <message>
      <source>Filter</source>
      <translation>絞り込み</translation>
    </message>
    <message>
      <source>Filter…</source>
      <translation>絞り込み…</translation>
    </message>
    <message>
      <source>Fit the width</source>
      <translation>幅を自動調整</translation>
    </message>
    <message>
      <source>Go</source>
      <translation>移動</translation>
    </message>
    <message>
      <source>Go to row</source>
      <translation>行へ移動</translation>
    </message>
    <message>
      <source>Go to row…</source>
      <translation>行へ移動…</translation>
    </message>
    <message>
      <source>Hide from Claude</source>
      <translation>Claude から隠す</translation>
    </message>
    <message>
      <source>Hide in the grid only</source>
      <translation>グリッドでのみ非表示</translation>
    </message>
    <message>
      <source>Keep rows with this value</source>
      <translation>この値の行に絞り込む</translation>
    </message>
    <message>
      <source>Leave out rows with this value</source>
      <translation>この値の行を除く</translation>
    </message>
    <message>
      <source>More for this view</source>
      <translation>このビューのその他の操作</translation>
    </message>
    <message>
      <source>No rows match</source>
      <translation>一致する行はありません</translation>
    </message>
    <message>
      <source>Pin column</source>
      <translation>列を固定</translation>
    </message>
    <message>
      <source>Row number</source>
      <translation>行番号</translation>
    </message>
    <message>
      <source>Rows of %1</source>
      <translation>%1 の行</translation>
    </message>
    <message>
      <source>Save</source>
      <translation>保存</translation>
    </message>
    <message>
      <source>Save as table</source>
      <translation>テーブルとして保存</translation>
    </message>
    <message>
      <source>Save as table…</source>
      <translation>テーブルとして保存…</translation>
    </message>
    <message>
      <source>Search rows</source>
      <translation>行を検索</translation>
    </message>
    <message>
      <source>Show all rows</source>
      <translation>すべての行を表示</translation>
    </message>
    <message>
      <source>Show to Claude</source>
      <translation>Claude に公開</translation>
    </message>
    <message>
      <source>Sort ascending</source>
      <translation>昇順で並べ替え</translation>
    </message>
    <message>
      <source>Sort descending</source>
      <translation>降順で並べ替え</translation>
    </message>
    <message>
      <source>Table name</source>
      <translation>テーブル名</translation>
    </message>
    <message>
      <source>The rows could not be read</source>
      <translation>行を読み込めませんでした</translation>
    </message>
    <message>
      <source>Then sort ascending</source>
      <translation>さらに昇順で並べ替え</translation>
    </message>
    <message>
      <source>Then sort descending</source>
      <translation>さらに降順で並べ替え</translation>
    </message>
    <message>
      <source>Try again</source>
      <translation>再試行</translation>
    </message>
    <message>
      <source>Unpin column</source>
      <translation>列の固定を解除</translation>
    </message>
    <message>
      <source>View the cell</source>
      <translation>セルを表示</translation>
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
      <translation>キャンセル</translation>
    </message>
    <message>
      <source>Close</source>
      <translation>閉じる</translation>
    </message>
    <message>
      <source>Every value and type exactly as it is, for Python, R and databases.</source>
      <translation>すべての値と型をそのまま保存します。Python、R、データベース向けです。</translation>
    </message>
    <message>
      <source>Excel workbook (.xlsx)</source>
      <translation>Excel ブック (.xlsx)</translation>
    </message>
    <message>
      <source>Export table</source>
      <translation>テーブルをエクスポート</translation>
    </message>
    <message>
      <source>Format</source>
      <translation>形式</translation>
    </message>
    <message>
      <source>Include columns that are hidden from Claude</source>
      <translation>Claude から隠している列を含める</translation>
    </message>
    <message>
      <source>Numbers and dates keep their types. Past 1,048,575 rows, the table continues on another sheet.</source>
      <translation>数値と日付は型が保たれます。1,048,575 行を超える分は別のシートに続きます。</translation>
    </message>
    <message>
      <source>Progress of the export</source>
      <translation>エクスポートの進行状況</translation>
    </message>
    <message>
      <source>Saved %1 to %2.</source>
      <translation>%1 を %2 に保存しました。</translation>
    </message>
    <message>
      <source>Save…</source>
      <translation>保存…</translation>
    </message>
    <message>
      <source>UTF-8, with commas. Text that a spreadsheet would run as a formula gets an apostrophe in front.</source>
      <translation>UTF-8、カンマ区切り。表計算ソフトで数式として実行されるテキストには、先頭にアポストロフィが付きます。</translation>
    </message>
    <message>
      <source>as filtered in the grid</source>
      <translation>グリッドのフィルターを適用</translation>
    </message>
  </context>
  <context>
    <name>assay::TableImport</name>
    <message>
      <source>%1 changed while it was being read.</source>
      <translation>読み込み中に %1 が変更されました。</translation>
    </message>
    <message>
      <source>Add it again once it is complete.</source>
      <translation>書き込みが終わってから、もう一度追加してください。</translation>
    </message>
  </context>
  <context>
    <name>assay::TableLibrary</name>
    <message>
      <source>%1 is inside the project.</source>
      <translation>%1 はプロジェクトの中にあります。</translation>
    </message>
    <message>
      <source>%1 is the source of the table “%2”, so it is not replaced.</source>
      <translation>%1 はテーブル「%2」のソースのため、置き換えません。</translation>
    </message>
    <message>
      <source>A table's name needs a letter or a digit.</source>
      <translation>テーブル名には文字か数字が必要です。</translation>
    </message>
    <message>
      <source>Add the file as a table once more.</source>
      <translation>ファイルをもう一度テーブルとして追加してください。</translation>
    </message>
    <message>
      <source>Choose another folder.</source>
      <translation>別のフォルダーを選んでください。</translation>
    </message>
    <message>
      <source>Choose another name.</source>
      <translation>別の名前を選んでください。</translation>
    </message>
    <message>
      <source>Code could write to %1 before columns were hidden, so it may hold their values.</source>
      <translation>列を隠す前にコードが %1 に書き込める状態だったため、その値が含まれている可能性があります。</translation>
    </message>
    <message>
      <source>Copy some cells first.</source>
      <translation>先にセルをコピーしてください。</translation>
    </message>
    <message>
      <source>Save the data to a file first.</source>
      <translation>先にデータをファイルに保存してください。</translation>
    </message>
    <message>
      <source>The clipboard holds more than %1 of text.</source>
      <translation>クリップボードのテキストが %1 を超えています。</translation>
    </message>
    <message>
      <source>The clipboard holds no text.</source>
      <translation>クリップボードにテキストがありません。</translation>
    </message>
    <message>
      <source>The pasted text could not be stored: %1.</source>
      <translation>貼り付けたテキストを保存できませんでした: %1。</translation>
    </message>
    <message>
      <source>The table “%1” has no column “%2”.</source>
      <translation>テーブル「%1」に列「%2」はありません。</translation>
    </message>
    <message>
      <source>There is already a table named “%1”.</source>
      <translation>「%1」という名前のテーブルはすでにあります。</translation>
    </message>
    <message>
      <source>There is no table named “%1”.</source>
      <translation>「%1」という名前のテーブルはありません。</translation>
    </message>
    <message>
      <source>To read it again, allow the persistent workspace in the Files tab.</source>
      <translation>読み込み直すには、「ファイル」タブで永続作業フォルダーを許可してください。</translation>
    </message>
    <message>
      <source>“%1” is a copy of a workspace file, and cannot be read again.</source>
      <translation>「%1」は作業フォルダーのファイルのコピーのため、読み込み直せません。</translation>
    </message>
    <message>
      <source>“%1” was saved from a view, so it has no file to read.</source>
      <translation>「%1」はビューから保存されたため、読み込むファイルがありません。</translation>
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
        <numerusform>注意 %n 件</numerusform>
      </translation>
    </message>
    <message>
      <source>Could not be read</source>
      <translation>読み込めませんでした</translation>
    </message>
    <message>
      <source>Tables</source>
      <translation>テーブル</translation>
    </message>
    <message>
      <source>The file has changed</source>
      <translation>ファイルが変更されました</translation>
    </message>
    <message>
      <source>The files have changed</source>
      <translation>ファイルが変更されました</translation>
    </message>
  </context>
  <context>
    <name>assay::ThinkingRow</name>
    <message>
      <source>Claude's thinking</source>
      <translation>Claude の思考</translation>
    </message>
    <message>
      <source>Hide Claude's thinking</source>
      <translation>Claude の思考を隠す</translation>
    </message>
    <message>
      <source>Show Claude's thinking</source>
      <translation>Claude の思考を表示</translation>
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
      <translation>ツールの入力が上限の 16 MB を超えています。</translation>
    </message>
  </context>
  <context>
    <name>assay::Transcript</name>
    <message>
      <source>Assay reran earlier steps to rebuild their variables, and these gave a different result than is shown above: %1.</source>
      <translation>変数を復元するために以前のステップを再実行したところ、次のステップで上の表示と異なる結果になりました: %1。</translation>
    </message>
    <message>
      <source>From here on Claude works from a summary of what came before.</source>
      <translation>ここから先、Claude はこれまでの内容の要約をもとに作業します。</translation>
    </message>
    <message>
      <source>The temporary workspace was reset. Its files and all variables are gone.</source>
      <translation>一時作業フォルダーをリセットしました。ファイルとすべての変数は消去されました。</translation>
    </message>
  </context>
  <context>
    <name>assay::TranscriptView</name>
    <message>
      <source>Conversation</source>
      <translation>会話</translation>
    </message>
    <message>
      <source>Latest</source>
      <translation>最新へ</translation>
    </message>
    <message>
      <source>Position in the conversation</source>
      <translation>会話内の位置</translation>
    </message>
  </context>
  <context>
    <name>assay::Transport</name>
    <message>
      <source>The workspace id holds a character that no id has.</source>
      <translation>ワークスペース ID に使えない文字が含まれています。</translation>
    </message>
    <message>
      <source>There is no API key.</source>
      <translation>API キーがありません。</translation>
    </message>
  </context>
  <context>
    <name>assay::Turn</name>
    <message>
      <source>Claude stopped early, giving the reason “%1”.</source>
      <translation>Claude は「%1」という理由で途中終了しました。</translation>
    </message>
    <message>
      <source>Claude's reply was malformed, so it was set aside.</source>
      <translation>Claude の応答の形式が不正だったため、使用しませんでした。</translation>
    </message>
    <message>
      <source>The conversation is too long to go on, and Claude gave no summary of it.</source>
      <translation>会話が長すぎて続けられず、Claude からの要約も得られませんでした。</translation>
    </message>
  </context>
  <context>
    <name>assay::TurnEndRow</name>
    <message>
      <source>%1 tokens (%2 cached) · %3 ·</source>
      <translation>%1 トークン（キャッシュ %2）· %3 ·</translation>
    </message>
    <message>
      <source>Ask again on a new branch. This answer is kept.</source>
      <translation>新しい分岐でもう一度質問します。この回答は残ります。</translation>
    </message>
    <message>
      <source>Continue</source>
      <translation>続行</translation>
    </message>
    <message>
      <source>Copy the answer</source>
      <translation>回答をコピー</translation>
    </message>
    <message>
      <source>Open Settings</source>
      <translation>設定を開く</translation>
    </message>
    <message>
      <source>Retry</source>
      <translation>再生成</translation>
    </message>
    <message>
      <source>Try again</source>
      <translation>再試行</translation>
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
        <numerusform>%n コアの %1%</numerusform>
      </translation>
    </message>
    <message>
      <source>CPU</source>
      <translation>CPU</translation>
    </message>
    <message>
      <source>Disk</source>
      <translation>ディスク</translation>
    </message>
    <message>
      <source>Memory</source>
      <translation>メモリ</translation>
    </message>
  </context>
  <context>
    <name>assay::VariablesPane</name>
    <message>
      <source>%1 opens when the conversation has finished.</source>
      <translation>会話の処理が終わると %1 が開きます。</translation>
    </message>
    <message numerus="yes">
      <source>%Ln column(s)</source>
      <translation>
        <numerusform>%Ln 列</numerusform>
      </translation>
    </message>
    <message>
      <source>A step is running…</source>
      <translation>ステップを実行しています…</translation>
    </message>
    <message>
      <source>No DataFrames yet</source>
      <translation>DataFrame はまだありません</translation>
    </message>
    <message>
      <source>Opening %1…</source>
      <translation>%1 を開いています…</translation>
    </message>
    <message>
      <source>Python was restarted. Running a step again brings back its variables and those of the steps before it.</source>
      <translation>Python が再起動しました。ステップを再実行すると、そのステップと、それより前のステップの変数が復元されます。</translation>
    </message>
    <message>
      <source>The conversation is at work. This list follows each step.</source>
      <translation>会話を処理中です。この一覧はステップごとに更新されます。</translation>
    </message>
    <message>
      <source>The variables are gone</source>
      <translation>変数は失われました</translation>
    </message>
    <message>
      <source>These are not in memory now. Opening one first reruns the steps that made it.</source>
      <translation>これらは現在メモリにありません。開くと、先にそれを作成したステップが再実行されます。</translation>
    </message>
    <message>
      <source>Those that steps keep in variables are listed here, and open in the grid.</source>
      <translation>ステップが変数に保存した DataFrame がここに表示され、グリッドで開けます。</translation>
    </message>
    <message>
      <source>Variables</source>
      <translation>変数</translation>
    </message>
  </context>
  <context>
    <name>assay::ViewExport</name>
    <message numerus="yes">
      <source>Copied %Ln cell(s)</source>
      <translation>
        <numerusform>%Ln 個のセルをコピーしました</numerusform>
      </translation>
    </message>
    <message>
      <source>Copied the code</source>
      <translation>コードをコピーしました</translation>
    </message>
    <message>
      <source>That is too much to copy. Select at most %L1 cells and 32 MB of text, or save the view as a table.</source>
      <translation>コピーする範囲が大きすぎます。%L1 セル、テキスト 32 MB 以内で選択するか、ビューをテーブルとして保存してください。</translation>
    </message>
  </context>
  <context>
    <name>assay::ViewWords</name>
    <message>
      <source>%1 contains %2</source>
      <translation>%1 が %2 を含む</translation>
    </message>
    <message>
      <source>%1 does not contain %2</source>
      <translation>%1 が %2 を含まない</translation>
    </message>
    <message>
      <source>%1 ends with %2</source>
      <translation>%1 が %2 で終わる</translation>
    </message>
    <message>
      <source>%1 has no values.</source>
      <translation>%1 には値がありません。</translation>
    </message>
    <message>
      <source>%1 has the same value in every row.</source>
      <translation>%1 はすべての行で同じ値です。</translation>
    </message>
    <message>
      <source>%1 has values that differ only by case or spaces, such as %2.</source>
      <translation>%1 には、大文字と小文字やスペースだけが異なる値があります（例: %2）。</translation>
    </message>
    <message numerus="yes">
      <source>%1 is almost unique, but %Ln value(s) repeat.</source>
      <translation>
        <numerusform>%1 はほぼ一意ですが、%Ln 個の値が重複しています。</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%1 is almost unique, but an estimated %Ln value(s) repeat.</source>
      <translation>
        <numerusform>%1 はほぼ一意ですが、推定 %Ln 個の値が重複しています。</numerusform>
      </translation>
    </message>
    <message>
      <source>%1 is missing</source>
      <translation>%1 が欠損している</translation>
    </message>
    <message>
      <source>%1 is not missing</source>
      <translation>%1 が欠損していない</translation>
    </message>
    <message>
      <source>%1 is one of %2</source>
      <translation>%1 が %2 のいずれか</translation>
    </message>
    <message>
      <source>%1 occurs more than once</source>
      <translation>%1 が重複している</translation>
    </message>
    <message>
      <source>%1 starts with %2</source>
      <translation>%1 が %2 で始まる</translation>
    </message>
    <message>
      <source>%1 · %2 missing</source>
      <translation>%1 · 欠損 %2</translation>
    </message>
    <message numerus="yes">
      <source>%1 · %n value(s)</source>
      <translation>
        <numerusform>%1 · %n 種類</numerusform>
      </translation>
    </message>
    <message>
      <source>%1, ascending</source>
      <translation>%1（昇順）</translation>
    </message>
    <message>
      <source>%1, descending</source>
      <translation>%1（降順）</translation>
    </message>
    <message numerus="yes">
      <source>%Ln row(s) repeat an earlier row.</source>
      <translation>
        <numerusform>%Ln 行が、それより前の行と重複しています。</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>An estimated %Ln row(s) repeat an earlier row.</source>
      <translation>
        <numerusform>推定 %Ln 行が、それより前の行と重複しています。</numerusform>
      </translation>
    </message>
    <message>
      <source>Duplicate rows</source>
      <translation>重複する行</translation>
    </message>
    <message>
      <source>any column contains %1</source>
      <translation>いずれかの列が %1 を含む</translation>
    </message>
    <message>
      <source>sorted by %1</source>
      <translation>%1 で並べ替え</translation>
    </message>
    <message>
      <source>“%1”</source>
      <translation>「%1」</translation>
    </message>
  </context>
  <context>
    <name>assay::Welcome</name>
    <message>
      <source>A first step writes Python that you can read and edit, and runs it in the sandbox. Or write a question, Python or SQL below.</source>
      <translation>「最初のステップ」は、確認や編集ができる Python コードを作成し、サンドボックスで実行します。下に質問、Python、SQL を入力することもできます。</translation>
    </message>
    <message>
      <source>Choose files…</source>
      <translation>ファイルを選択…</translation>
    </message>
    <message>
      <source>Connect Claude</source>
      <translation>Claude に接続</translation>
    </message>
    <message>
      <source>Drop a data file here</source>
      <translation>ここにデータファイルをドロップ</translation>
    </message>
    <message>
      <source>Explore %1</source>
      <translation>%1 を調べる</translation>
    </message>
    <message numerus="yes">
      <source>Explore your %n table(s)</source>
      <translation>
        <numerusform>%n 個のテーブルを調べる</numerusform>
      </translation>
    </message>
    <message>
      <source>Files are read on this computer, and code runs in a sandbox with no network.</source>
      <translation>ファイルはこのコンピューター上で読み込まれ、コードはネットワークから切り離されたサンドボックスで実行されます。</translation>
    </message>
    <message>
      <source>Getting started</source>
      <translation>はじめに</translation>
    </message>
    <message>
      <source>Questions need an Anthropic API key. Claude then gets your question, a summary of each table with its first rows, and the results of steps. First steps, Python and SQL work without a key.</source>
      <translation>質問には Anthropic の API キーが必要です。Claude には、質問、各テーブルの概要と先頭の数行、ステップの結果が送られます。「最初のステップ」、Python、SQL はキーなしで使えます。</translation>
    </message>
    <message>
      <source>Reading %1…</source>
      <translation>%1 を読み込んでいます…</translation>
    </message>
    <message>
      <source>Try sample data</source>
      <translation>サンプルデータを試す</translation>
    </message>
    <message>
      <source>You can ask now. Your question is sent once the table has been read.</source>
      <translation>今すぐ質問できます。質問はテーブルの読み込みが終わってから送信されます。</translation>
    </message>
  </context>
  <context>
    <name>assay::Workbench</name>
    <message>
      <source>Copy some rows from a spreadsheet or a web page first.</source>
      <translation>先に表計算ソフトや Web ページから行をコピーしてください。</translation>
    </message>
    <message>
      <source>Sample orders</source>
      <translation>サンプルの注文データ</translation>
    </message>
    <message>
      <source>The clipboard holds no table.</source>
      <translation>クリップボードにテーブルがありません。</translation>
    </message>
    <message>
      <source>This project is still at work.</source>
      <translation>このプロジェクトはまだ処理中です。</translation>
    </message>
    <message>
      <source>Untitled project</source>
      <translation>無題のプロジェクト</translation>
    </message>
    <message>
      <source>Wait for it or stop it, then try again.</source>
      <translation>終わるまで待つか停止してから、もう一度お試しください。</translation>
    </message>
  </context>
  <context>
    <name>assay::WorkspacePanel</name>
    <message>
      <source>Choose folder…</source>
      <translation>フォルダーを選択…</translation>
    </message>
    <message>
      <source>Code can then change or delete any file here, and nothing goes to the trash.</source>
      <translation>許可すると、コードはここにあるどのファイルも変更、削除でき、ゴミ箱には残りません。</translation>
    </message>
    <message>
      <source>Let code write here</source>
      <translation>コードの書き込みを許可</translation>
    </message>
    <message>
      <source>Reset…</source>
      <translation>リセット…</translation>
    </message>
    <message>
      <source>Show folder</source>
      <translation>フォルダーを表示</translation>
    </message>
    <message>
      <source>They are kept in the project's own folder.</source>
      <translation>ファイルはプロジェクト自体のフォルダーに保存されます。</translation>
    </message>
    <message>
      <source>This conversation's working folder. Steps write their files here.</source>
      <translation>この会話の作業フォルダーです。ステップはここにファイルを書き込みます。</translation>
    </message>
    <message>
      <source>Use the project's folder</source>
      <translation>プロジェクトのものを使用</translation>
    </message>
    <message>
      <source>Your files for all of this project's conversations. Code can read them, so Claude may see what they hold.</source>
      <translation>このプロジェクトのすべての会話で使うファイルです。コードから読み取れるため、内容が Claude に見える場合があります。</translation>
    </message>
  </context>
  <context>
    <name>assay::cli::Command</name>
    <message>
      <source>The result could not be written to standard output.</source>
      <translation>結果を標準出力に書き込めませんでした。</translation>
    </message>
  </context>
  <context>
    <name>assay::cli::ConversationCommand</name>
    <message>
      <source>--continue needs --project with the folder of an existing project.</source>
      <translation>--continue を使うには、--project で既存のプロジェクトのフォルダーを指定してください。</translation>
    </message>
    <message>
      <source>--out needs a folder.</source>
      <translation>--out にはフォルダーを指定してください。</translation>
    </message>
    <message>
      <source>--project needs a folder.</source>
      <translation>--project にはフォルダーを指定してください。</translation>
    </message>
    <message>
      <source>Add this file or folder as a table. Repeatable.</source>
      <translation>このファイルまたはフォルダーをテーブルとして追加します。複数指定できます。</translation>
    </message>
    <message>
      <source>Chart: %1</source>
      <translation>グラフ: %1</translation>
    </message>
    <message>
      <source>Charts cannot be written to the folder %1.</source>
      <translation>フォルダー %1 にグラフを書き出せません。</translation>
    </message>
    <message>
      <source>Choose restricted, standard, large or custom.</source>
      <translation>restricted、standard、large、custom から選んでください。</translation>
    </message>
    <message>
      <source>Keep the work in this project, made if missing.</source>
      <translation>作業をこのプロジェクトに保存します。なければ作成します。</translation>
    </message>
    <message>
      <source>No temporary folder could be made: %1.</source>
      <translation>一時フォルダーを作成できませんでした: %1。</translation>
    </message>
    <message>
      <source>Override a guess for the --data before it, as in “assay import”.</source>
      <translation>直前の --data の自動判定を、「assay import」と同じ方法で上書きします。</translation>
    </message>
    <message>
      <source>The sandbox's limits: restricted, standard (default), large or custom.</source>
      <translation>サンドボックスの上限：restricted、standard（既定）、large、custom。</translation>
    </message>
    <message>
      <source>There is no profile named “%1”.</source>
      <translation>「%1」という名前のプロファイルはありません。</translation>
    </message>
    <message>
      <source>Warning: %1</source>
      <translation>警告: %1</translation>
    </message>
    <message>
      <source>Write charts to this folder (default: a new temporary one).</source>
      <translation>グラフをこのフォルダーに書き出します（既定: 新しい一時フォルダー）。</translation>
    </message>
  </context>
  <context>
    <name>assay::mcp::ClientSandbox</name>
    <message>
      <source>MCP client</source>
      <translation>MCP クライアント</translation>
    </message>
    <message>
      <source>MCP client %1</source>
      <translation>MCP クライアント %1</translation>
    </message>
  </context>
  <context>
    <name>assay::mcp::HttpTransport</name>
    <message>
      <source>Choose another port, or 0 for any free one.</source>
      <translation>別のポートを選ぶか、任意の空きポートを使う場合は 0 を指定してください。</translation>
    </message>
    <message>
      <source>Port %1 cannot be used: %2.</source>
      <translation>ポート %1 は使用できません：%2。</translation>
    </message>
  </context>
</TS>
