#pragma once

#include "core/result.h"

#include <QCoreApplication>
#include <QJsonObject>
#include <QList>

#include <optional>

namespace assay {

class Project;
struct Step;

/// What a pin shows, within its conversation.
struct PinTarget {
    enum class Kind { Text, Answer, Table, Chart, Image };

    Kind kind = Kind::Text;
    qint64 eventId = 0; ///< The answer's reply, or the step.
    /// From 0 among the step's outputs of this kind, so a rerun that prints more does not shift it.
    int ordinal = 0;

    static PinTarget answer(qint64 eventId);
    static PinTarget output(const Step& step, qsizetype index);

    /// Among the outputs of the step's latest run; -1 if it has none such.
    int indexIn(const Step& step) const;
    bool operator==(const PinTarget&) const = default;
};

struct Pin {
    qint64 id = 0;
    qint64 conversationId = 0; ///< 0 for the user's own text.
    PinTarget target;
    QString title;
    std::optional<QString> text; ///< The user's words, in Markdown.

    bool operator==(const Pin&) const = default;
};

struct Report {
    QString title;
    QList<Pin> pins;
    qint64 lastId = 0;

    /// -1 when there is none.
    qsizetype indexOf(qint64 pinId) const;
    qsizetype indexOf(const PinTarget& target) const;
};

/// A project's report. Each change is on disk when it returns, and Project::valueChanged() tells of
/// it with `key`.
class PinBoard {
    Q_DECLARE_TR_FUNCTIONS(PinBoard)

public:
    static constexpr QLatin1StringView key{"report"};
    static constexpr int mostPins = 200;
    static constexpr int longestTitle = 200;
    static constexpr int longestText = 50'000;

    explicit PinBoard(Project& project);

    /// Fails for a report of a later version, which is then never written to.
    Result<Report> read() const;

    /// At the end, unless a position is given. Returns its new id.
    Result<qint64> add(Pin pin, qsizetype position = -1);
    /// Replaces the pin of the same id.
    Result<> update(const Pin& pin);
    Result<> move(qint64 pinId, qsizetype position);
    Result<> remove(qint64 pinId);
    Result<> setTitle(const QString& title);

private:
    Result<> change(const std::function<void(Report&)>& apply);
    Result<> changePin(qint64 pinId, const std::function<void(QList<Pin>&, qsizetype)>& apply);
    static Result<> checkLimits(const Report& report);

    Project& m_project;
};

} // namespace assay
