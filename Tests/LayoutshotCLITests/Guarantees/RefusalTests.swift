import Foundation
import TestSupport
import Testing

/// Bad input ends in exit code 2 and a message that names the cause, within bounded memory and processor time, and
/// changes no file.
struct RefusalTests {
    struct Case: CustomTestStringConvertible, Sendable {
        let testDescription: String
        /// Part of the message.
        let says: String
        var scene: String = Workspace.rows
        /// Shell commands that are run first.
        var setUp: String = ":"
        var line: String = "render scene.yaml -o out.png"

        init(_ name: String, says: String, scene: String? = nil, setUp: String? = nil, line: String? = nil) {
            testDescription = name
            self.says = says
            self.scene = scene ?? self.scene
            self.setUp = setUp ?? self.setUp
            self.line = line ?? self.line
        }

        init(flags: String, says: String, scene: String? = nil, setUp: String? = nil) {
            self.init(flags, says: says, scene: scene, setUp: setUp, line: "render scene.yaml " + flags)
        }
    }

    /// A scene of one section.
    static func scene(
        items: String = "3", group: String = "{type: vertical, height: 50, subitems: [{}]}", cell: String = "{}"
    ) -> String {
        """
        device: {width: 100, height: 200, scale: 1}
        sections: [{items: \(items), layout: {group: \(group)}}]
        templates: {cell: \(cell)}
        """
    }

    @Test(arguments: limits + values + outputs)
    func refuses(_ refusal: Case) throws {
        let space = try Workspace(scene: refusal.scene)
        // A snapshot run reports its failures in files.
        let listing: String = "find . -path ./.report -prune -o -type f -exec ls -li {} + | sort"
        let before: ProgramRun = try space.shell("set -e; \(refusal.setUp)\n\(listing)")
        try #require(before.status == 0, "\(before.errors)")
        // 2 GiB of address space and 30 s of processor time are for a debug build; the clock only catches a hang.
        let run: ProgramRun = try space.shell("ulimit -v 2097152 -t 30; timeout -s KILL 300 layoutshot " + refusal.line)
        // The source line under a message does not count, and numbers may be grouped or not.
        let message: String = run.errors.split(separator: "\n").filter { !$0.contains(" | ") }.joined().replacing(
            ",", with: "")
        let isExplained: Bool = message.contains("error: ") && message.contains(refusal.says.replacing(",", with: ""))
        #expect(run.status == 2 && isExplained, "exit \(run.status): \(run.errors.prefix(300))")
        #expect(try space.shell(listing).output == before.output)
    }
}
