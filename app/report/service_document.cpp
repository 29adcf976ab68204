#include "report/service_document.h"

#include "core/background.h"
#include "core/paths.h"
#include "data/data_service.h"
#include "data/export_messages.h"
#include "report/method.h"

#include <QJsonDocument>
#include <QTemporaryDir>

using namespace Qt::StringLiterals;

namespace assay {
namespace {

struct ServiceWords {
    Q_DECLARE_TR_FUNCTIONS(ServiceWords)
};

QString serviceKindName(Block::Kind kind)
{
    using Kind = Block::Kind;
    static const QMap<Kind, QString> names{{Kind::Heading, u"heading"_s},
        {Kind::Question, u"question"_s}, {Kind::Prose, u"prose"_s}, {Kind::Code, u"code"_s},
        {Kind::Text, u"text"_s}, {Kind::Table, u"table"_s}, {Kind::Chart, u"chart"_s},
        {Kind::Image, u"image"_s}, {Kind::Warning, u"warning"_s}, {Kind::Omission, u"omission"_s}};
    return names.value(kind);
}

QJsonArray methodSections(const Document& document)
{
    QJsonArray sections;
    for (const MethodSection& section : methodOf(document)) {
        QJsonArray rows;
        for (const QStringList& row : section.rows)
            rows.append(QJsonArray::fromStringList(row));
        sections.append(QJsonObject{{u"heading"_s, section.heading}, {u"rows"_s, rows}});
    }
    return sections;
}

QJsonObject stepForService(const DocumentStep& each)
{
    const Step& step = each.step;
    QJsonObject json{{u"id"_s, step.id}, {u"heading"_s, headingOf(step)},
        {u"language"_s, step.language}, {u"code"_s, step.record.code},
        {u"conversation"_s, each.session}, {u"seed"_s, qint64(each.seed)}};
    if (step.record.result.status != StepResult::Status::Ok)
        json.insert(u"statements", step.record.result.statements);
    each.setting.writeTo(json);
    return json;
}

struct StagedDocument {
    std::shared_ptr<QTemporaryDir> folder;
    QStringList files;
};

Result<StagedDocument> stageDocument(const ServiceDocument& document)
{
    const auto folder = std::make_shared<QTemporaryDir>();
    if (!folder->isValid()) {
        return failure(
            ServiceWords::tr("No temporary folder could be made: %1.").arg(folder->errorString()));
    }
    const QString path = folder->filePath(u"document.json"_s);
    const QByteArray bytes = QJsonDocument(document.json).toJson(QJsonDocument::Compact);
    return writeFileAtomically(path, bytes).map([&] {
        return StagedDocument{folder, QStringList{path} + document.tables};
    });
}

} // namespace

ServiceDocument::ServiceDocument(const Document& document)
{
    QJsonArray blocks;
    for (const Block& block : document.blocks) {
        blocks.append(QJsonObject{{u"kind"_s, serviceKindName(block.kind)}, {u"text"_s, block.text},
            {u"title"_s, block.title}, {u"step"_s, block.stepId}, {u"stale"_s, block.stale}});
    }
    QJsonArray steps;
    for (const DocumentStep& step : document.steps)
        steps.append(stepForService(step));
    const QJsonObject words{{u"summary"_s, ServiceWords::tr("Summary")},
        {u"code"_s, ServiceWords::tr("Code")}, {u"method"_s, ServiceWords::tr("Method")},
        {u"table"_s, ServiceWords::tr("Table")}, {u"chart"_s, ServiceWords::tr("Chart")},
        {u"limits"_s, ServiceWords::tr("Changed to fit the workbook")}, {u"stale"_s, staleRemark()},
        {u"changes"_s, exportChangeWords()}};
    json = QJsonObject{{u"title"_s, document.title}, {u"blocks"_s, blocks}, {u"steps"_s, steps},
        {u"method"_s, methodSections(document)}, {u"words"_s, words}};
}

int ServiceDocument::attach(const QString& path)
{
    tables.append(path);
    // The document itself is the first attachment.
    return int(tables.size());
}

void ServiceDocument::extend(QStringView list, const std::function<QJsonObject(qsizetype)>& fields)
{
    QJsonArray entries = json.value(list).toArray();
    for (qsizetype index = 0; index < entries.size(); ++index) {
        QJsonObject entry = entries.at(index).toObject();
        const QJsonObject more = fields(index);
        for (const QString& key : more.keys())
            entry.insert(key, more[key]);
        entries.replace(index, entry);
    }
    json.insert(list, entries);
}

QJsonObject outputForService(const Output& output)
{
    QJsonObject json{{u"text"_s, output.text}};
    if (!output.table.isEmpty())
        json.insert(u"table", output.table);
    if (!output.png.isEmpty()) {
        json.insert(u"png", QString::fromLatin1(output.png.toBase64()));
        json.insert(u"width", output.size.width());
        json.insert(u"height", output.size.height());
    }
    return json;
}

void writeThroughService(const ExportJob& job, const QString& type, const QStringList& targets,
    std::function<ServiceDocument(const Document&)> prepare, Callback<> done)
{
    inBackground(
        job.context,
        [document = job.document, prepare = std::move(prepare)] {
            return stageDocument(prepare(*document));
        },
        [job, type, targets, done = std::move(done)](const Result<StagedDocument>& staged) {
            if (!staged)
                return done(errorOf(staged));
            job.service->exportFiles({{u"type"_s, type}}, staged->files, targets, job.context, {},
                [done, folder = staged->folder](const Result<QJsonObject>& reply) {
                    done(reply.map([](const QJsonObject&) {}));
                });
        });
}

} // namespace assay
