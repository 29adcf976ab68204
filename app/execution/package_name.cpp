#include "execution/package_name.h"

#include "core/text.h"

#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace assay {

Result<QStringList> PackageName::parse(const QStringList& typed)
{
    static const QRegularExpression form(
        uR"(\A[a-z0-9](?:[a-z0-9._-]{0,98}[a-z0-9])?(==[0-9][a-z0-9.!+]{0,39})?\z)"_s);
    static const QRegularExpression archive(
        uR"(\.(whl|zip|tar|gz|tgz|bz2|tbz|xz|txz|lz|tlz|lzma)\z)"_s);
    QStringList names;
    for (const QString& each : typed) {
        const QString text = each.trimmed().toLower();
        const auto parts = form.match(text);
        if (!parts.hasMatch() || archive.match(text).hasMatch()) {
            return badInput(tr("“%1” is not a package name.").arg(shortened(each.simplified(), 80)),
                tr("Write a name such as polars, or polars==1.9.0 for one version."));
        }
        names.append(canonical(text) + parts.captured(1));
    }
    names.removeDuplicates();
    if (names.isEmpty())
        return badInput(tr("Name a package to install."));
    if (names.size() > maxAtOnce)
        return badInput(tr("At most %1 packages can be asked for at once.").arg(maxAtOnce));
    return names;
}

QStringList PackageName::split(const QString& typed)
{
    static const QRegularExpression separators(uR"([\s,]+)"_s);
    return typed.split(separators, Qt::SkipEmptyParts);
}

QString PackageName::canonical(const QString& requirement)
{
    static const QRegularExpression separators(u"[-_.]+"_s);
    return requirement.section(u'=', 0, 0).toLower().replace(separators, u"-"_s);
}

QString PackageName::forFailedImport(const StepError& error)
{
    // Python's own words, then two wordings of pandas for a package that one of its readers needs.
    static const QRegularExpression missing(
        uR"(\A(?:No module named '|Missing optional dependency '|`Import )([A-Za-z][\w-]*)(?:'| ?`))"_s);
    // Modules whose package has another name. No package gives those of the second group.
    static const QHash<QString, QString> packages{{u"Bio"_s, u"biopython"_s},
        {u"Crypto"_s, u"pycryptodome"_s}, {u"attr"_s, u"attrs"_s}, {u"bs4"_s, u"beautifulsoup4"_s},
        {u"community"_s, u"python-louvain"_s}, {u"cv2"_s, u"opencv-python-headless"_s},
        {u"docx"_s, u"python-docx"_s}, {u"dotenv"_s, u"python-dotenv"_s}, {u"fitz"_s, u"pymupdf"_s},
        {u"imblearn"_s, u"imbalanced-learn"_s}, {u"jwt"_s, u"pyjwt"_s}, {u"odf"_s, u"odfpy"_s},
        {u"pptx"_s, u"python-pptx"_s}, {u"pywt"_s, u"pywavelets"_s},
        {u"skimage"_s, u"scikit-image"_s}, {u"sksurv"_s, u"scikit-survival"_s},
        {u"umap"_s, u"umap-learn"_s}, {u"yaml"_s, u"pyyaml"_s},

        {u"curses"_s, {}}, {u"distutils"_s, {}}, {u"google"_s, {}}, {u"imp"_s, {}},
        {u"msvcrt"_s, {}}, {u"readline"_s, {}}, {u"tkinter"_s, {}}, {u"turtle"_s, {}},
        {u"venv"_s, {}}, {u"winreg"_s, {}}};
    if (error.name != u"ModuleNotFoundError" && error.name != u"ImportError")
        return {};
    const QString module = missing.match(error.message).captured(1);
    return parse({packages.value(module, module)}).value_or(QStringList()).value(0);
}

} // namespace assay
