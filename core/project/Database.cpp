#include "core/project/Database.h"

#include "core/text/Text.h"

#include <QSqlError>
#include <QUuid>

namespace refrain {

Database::Database(const QString& path, Access access) : path_(path), connection_(QUuid::createUuid().toString())
{
    QSqlError error;
    {
        QSqlDatabase database = QSqlDatabase::addDatabase("QSQLITE", connection_);
        database.setDatabaseName(path);
        if (database.open()) {
            // Not opened read-only: after a crash, the first reader must be able to roll the journal back.
            // With less than EXTRA, a power cut just after a commit can bring the journal back, and so undo it.
            database.exec(access == Read ? "PRAGMA query_only = ON" : "PRAGMA synchronous = EXTRA");
            return;
        }
        error = database.lastError();
    }
    QSqlDatabase::removeDatabase(connection_);
    failWith(error);
}

Database::~Database()
{
    prepared_.clear();
    QSqlDatabase::removeDatabase(connection_);
}

QSqlQuery& Database::run(const QString& sql, const QVariantList& values)
{
    auto found = prepared_.find(sql);
    if (found == prepared_.end()) {
        QSqlQuery statement(QSqlDatabase::database(connection_));
        statement.setForwardOnly(true);
        if (!statement.prepare(sql))
            failWith(statement.lastError());
        found = prepared_.emplace(sql, std::move(statement)).first;
    }
    QSqlQuery& query = found->second;
    for (int i = 0; i < values.size(); ++i)
        query.bindValue(i, values[i]);
    if (!query.exec())
        failWith(query.lastError());
    return query;
}

bool Database::next(QSqlQuery& query) const
{
    if (query.next())
        return true;
    if (query.lastError().isValid())
        failWith(query.lastError());
    return false;
}

QVariant Database::scalar(const QString& sql)
{
    QSqlQuery& query = run(sql);
    QVariant value = next(query) ? query.value(0) : QVariant();
    query.finish();
    return value;
}

void Database::rollBack()
{
    QSqlDatabase::database(connection_).rollback();
}

void Database::failWith(const QSqlError& error) const
{
    // SQLite's primary result codes. The statements are fixed, so one that it rejects has met the wrong tables.
    enum Code {
        Rejected = 1,
        Busy = 5,
        ReadOnly = 8,
        InputOutput = 10,
        Corrupt = 11,
        Full = 13,
        CannotOpen = 14,
        NotADatabase = 26
    };
    constexpr int primaryCode = 0xff;
    switch (error.nativeErrorCode().toInt() & primaryCode) {
    case Rejected:
    case Corrupt:
    case NotADatabase:
        failAsDamaged();
    case Full:
    case InputOutput:
        failOn(path_, Tr::tr("cannot be used, because its disk is full, faulty or gone. This change was not made, and "
                             "all earlier ones are kept. Make room and repeat it, or save the project elsewhere"));
    case ReadOnly:
    case CannotOpen:
        failOn(path_, Tr::tr("cannot be changed, because it or its folder is read-only or has been moved. This change "
                             "was not made. To go on, save the project elsewhere"));
    case Busy:
        failOn(path_, Tr::tr("is being used by another program. Try again in a moment"));
    default:
        failOn(path_, Tr::tr("cannot be read or written (%1)").arg(error.databaseText()));
    }
}

void Database::failAsDamaged() const
{
    failOn(path_, Tr::tr("is damaged, or is not a Refrain project"));
}

} // namespace refrain
