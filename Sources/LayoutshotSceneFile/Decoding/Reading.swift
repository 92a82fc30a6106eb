import LayoutshotLayout
import LayoutshotScene

/// What the readers of one scene share.
final class Reading {
    let log: ProblemLog
    let data: DataFiles
    /// Whether the layout in force is a flow layout, which decides the keys of a section's `layout`. The reader of
    /// `layout` sets it; nil when its `type` could not be read.
    var isFlow: Bool? = false
    /// Whether an error may have cost the scene some of its records or fields.
    var hasLostFields: Bool = false
    /// The names of the keys, at any depth, whose values had errors.
    var failedKeys: Set<String> = []
    /// The names of the colours that the scene and its included files define.
    var colorNames: Set<String> = []
    /// Those that were given for a bar's title or a caption, by the text that stands for each.
    var languageMaps: [String: LanguageMap] = [:]
    /// The folder of the file that is being read, as seen from the scene's.
    var includedFolder: String = "."
    /// Nodes read, with those that overrides cause to be read again.
    private(set) var cost: Int

    init(log: ProblemLog = ProblemLog(), data: DataFiles = DataFiles(), cost: Int = 0) {
        self.log = log
        self.data = data
        self.cost = cost
    }

    /// Where the paths of the file that is being read start from.
    var folder: String { includedFolder == "." ? data.folder : FileName(includedFolder, in: data.folder).path }

    /// Runs `work`, and logs what it throws.
    @discardableResult
    func attempt<Value>(_ work: () throws -> Value) -> Value? {
        do {
            return try work()
        } catch {
            log.add(error)
            return nil
        }
    }

    /// Throws if `node` should not be read: it is broken, or there has been too much to read or to report.
    func spend(_ amount: Int = 1, on node: FileNode) throws {
        guard !node.isBroken, !log.isFull, cost <= FileLimits.nodes else { throw LayoutshotError.alreadyReported }
        cost += amount
        guard cost <= FileLimits.nodes else { throw FileLimits.tooManyNodes(at: node.place) }
    }
}
