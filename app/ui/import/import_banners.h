#pragma once

#include "store/table_library.h"

#include <QPointer>
#include <QWidget>

namespace assay {

class Banner;

/// What there is to say above a table about its reading: the state of its source, the guesses that
/// want an answer, and the notices. It takes no room when there is nothing.
class ImportBanners : public QWidget {
    Q_OBJECT

public:
    explicit ImportBanners(QWidget* parent = nullptr);

    /// Follows the library from then on. A null library or an empty name clears it.
    void setTable(TableLibrary* library, const QString& name);

private:
    enum class Reading { No, Running, Failed };
    /// The links are made anew only when this changes, so that a click on one is not lost.
    struct Shown {
        QString name;
        QString fileId;
        SourceState state = SourceState::Unchanged;
        Reading reading = Reading::No;
        bool allNotices = false;

        bool operator==(const Shown&) const = default;
    };

    void follow();
    void showSource(const Table& table, const std::optional<PendingImport>& import);
    void showQuestion(Banner& banner, const Table& table, const QString& kind);
    void showNotices(const Table& table);
    void addLink(
        Banner& banner, const QString& text, const char* name, std::function<void()> action);
    void report(const Result<qint64>& started);

    QPointer<TableLibrary> m_library;
    QString m_name;
    Shown m_shown;
    bool m_allNotices = false;
    Banner* m_source;
    Banner* m_dates;
    Banner* m_numbers;
    Banner* m_notices;
};

} // namespace assay
