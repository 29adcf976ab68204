#pragma once

#include "execution/server_check.h"
#include "ui/widgets/banner.h"

#include <QPointer>

class QVBoxLayout;

namespace assay {

class ProgressLine;
class ServerForm;

/// Lists the servers that code can run on, and adds, edits, tests and removes them.
class ServersPanel : public QWidget {
    Q_OBJECT

public:
    ServersPanel(Settings& settings, Result<Runtime> runtime);

private:
    enum class Mode { Listing, Editing, Working };

    void list();
    QWidget* makeRow(const Server& server);
    void edit(const Server& server);
    void save();
    void test(const Server& server);
    void offerKey(Server server, const ServerCheck& check);
    void offerRemoval(const Server& server);
    /// Deletes what was sent to an address that is no longer listed, and says if that fails.
    void forget(const Server& server, const std::function<void()>& then);
    /// Returns the object whose end cancels the wait.
    QObject* beginWork(const QString& text);
    /// Also ends any work, and takes the message away.
    void setMode(Mode mode);
    void tell(Banner::Tone tone, const QString& text);
    void ask(const QString& question, const QString& answer, const char* answerName,
        const std::function<void()>& action);

    Settings& m_settings;
    Result<Runtime> m_runtime;
    QWidget* m_list;
    QVBoxLayout* m_rows;
    ServerForm* m_form;
    ProgressLine* m_progress;
    Banner* m_outcome;
    Button* m_add;
    QPointer<QObject> m_work;
};

} // namespace assay
