import Foundation
import Layoutshot
import Testing

struct WindowResizingTests {
    @Test(arguments: ["ltr", "rtl"])
    func aWindowIsLaidOutAtEveryWidthAcrossABreak(direction: String) throws {
        let scene = try Scene(
            parsing: """
                device: mac-700x800
                direction: \(direction)
                sections:
                  - items: 12
                    layout:
                      group: {type: horizontal, height: 50, count: 4, subitem: {}}
                      when: [{maxWidth: 599, group: {count: 2}}]
                """)
        let playback = try scene.play(Timeline([.resize(width: 500, duration: 1, curve: .linear)], fps: 4))
        expect(try playback.frame(at: 2).screens[0].cell(2)?.screenFrame, direction == "ltr" ? 300 : 150, 0, 150, 50)
        expect(try playback.frame(at: 3).screens[0].cell(2)?.screenFrame, direction == "ltr" ? 0 : 275, 50, 275, 50)
        expect(playback.warnings, equals: [])
        expect(try scene.play(Timeline([.rotate(to: .landscape)])).warnings.map(\.rule), equals: ["no-effect"])
    }
}
