import Foundation
import LayoutshotLayout
import LayoutshotSnapshots

/// Reads a frames file in any of its formats, writes it again, and explains how its screens differ from another.
func compare(frames bytes: [UInt8]) throws {
    guard let file = try FramesFile(anyFormat: Data(bytes), path: "frames") else { return }
    _ = file.text
    let empty = ScreenRecord(size: CGSize(width: 320, height: 480), scale: 2)
    for (old, new) in zip([empty] + file.screens, file.screens) {
        var verdict = Verdict()
        verdict.judgeFrames(
            expected: FramesFile(screens: [old], details: old == empty ? ScreenDetails() : file.details),
            actual: FramesFile(screens: [new], details: file.details))
        _ = verdict.lines
    }
}
