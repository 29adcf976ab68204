#pragma once

#include <QCoreApplication>
#include <QFileOpenEvent>

#include <functional>

namespace assay {

/// On macOS, files from the Finder and the Dock arrive as events, even before there is a window.
class FileOpenWatcher : public QObject {
public:
    explicit FileOpenWatcher(std::function<void(const QString&)> open)
        : m_open(std::move(open))
    {
        QCoreApplication::instance()->installEventFilter(this);
    }

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override
    {
        if (event->type() != QEvent::FileOpen)
            return false;
        if (const QString file = static_cast<QFileOpenEvent*>(event)->file(); !file.isEmpty())
            m_open(file);
        return true;
    }

private:
    std::function<void(const QString&)> m_open;
};

} // namespace assay
