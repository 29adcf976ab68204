#include "ui/import/import_previewer.h"

#include "core/background.h"

using namespace Qt::StringLiterals;

namespace assay {
namespace {

constexpr int previewedRows = 100;

/// Keeps the types chosen for these columns only.
ImportOptions withTypesFor(ImportOptions options, const QList<Column>& columns)
{
    options.removeIf([&](ImportOptions::iterator option) {
        return option.key().startsWith(u"type.")
            && std::ranges::find(columns, option.key().section(u'.', 1), &Column::name)
            == columns.end();
    });
    return options;
}

} // namespace

ImportPreviewer::ImportPreviewer(DataService& service, const Source& source, QObject* parent)
    : QObject(parent)
    , m_service(service)
    , m_source(source)
{
}

void ImportPreviewer::request(const ImportOptions& options)
{
    m_current = std::make_unique<QObject>();
    inBackground(
        m_current.get(), [source = m_source] { return listSource(source); },
        [this, options](const Result<SourceListing>& listing) {
            if (!listing)
                return emit ready({options, listing.error()});
            m_files = listing->files;
            tryWith(options);
        });
}

void ImportPreviewer::cancel()
{
    m_current.reset();
}

void ImportPreviewer::read(const ImportOptions& options, Callback<Preview> done)
{
    m_service.preview(
        {m_source.subject(), m_files, options, previewedRows}, m_current.get(), std::move(done));
}

void ImportPreviewer::tryWith(const ImportOptions& options)
{
    read(options, [this, options](const Result<Preview>& preview) {
        if (preview)
            emit ready({options, {}, *preview, preview->head});
        else
            tryWithoutTypes({options, preview.error()});
    });
}

/// Another header or separator renames the columns, which must not leave the user stuck.
void ImportPreviewer::tryWithoutTypes(const PreviewOutcome& failed)
{
    const ImportOptions untyped = withTypesFor(failed.options, {});
    if (untyped == failed.options)
        return tryAsPlainLines(failed);
    read(untyped, [this, failed](const Result<Preview>& preview) {
        if (!preview)
            return tryAsPlainLines(failed);
        const ImportOptions fitting = withTypesFor(failed.options, preview->table.columns);
        if (fitting == failed.options)
            return emit ready({failed.options, failed.error, *preview, preview->head});
        tryWith(fitting);
    });
}

void ImportPreviewer::tryAsPlainLines(const PreviewOutcome& failed)
{
    ImportOptions plain{{u"separator"_s, u"none"_s}, {u"quote"_s, u"none"_s}, {u"header"_s, u"0"_s},
        {u"types"_s, u"text"_s}};
    for (const QString& key : {u"encoding"_s, u"member"_s}) {
        if (failed.options.contains(key))
            plain.insert(key, failed.options.value(key));
    }
    read(plain, [this, failed](const Result<Preview>& preview) {
        emit ready({failed.options, failed.error, {}, preview ? preview->head : QStringList()});
    });
}

} // namespace assay
