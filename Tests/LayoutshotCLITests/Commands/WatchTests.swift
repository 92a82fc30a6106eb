import Foundation
import LayoutshotPixels
import TestSupport
import Testing

struct WatchTests {
    @Test func redrawsOnEverySaveAndSurvivesMistakes() throws {
        let space = try Workspace()
        try space.succeed("render scene.yaml --offset 250 -o grey.png")
        try space.folder.write(
            """
            device: {width: 20, height: 20, scale: 1}
            sections: [{items: {from: rows.csv}, layout: {group: {type: vertical, height: 20, subitems: [{}]}}}]
            templates:
              cell: {background: "{shade}"}
            """, to: "scene.yaml")
        try space.folder.write("shade\n#ff0000\n", to: "rows.csv")
        let run: ProgramRun = try space.shell(
            """
            layoutshot render scene.yaml -o out.png --watch 2> log &
            trap "kill -KILL $!" EXIT
            settle() {
                for _ in {1..1200}; do [[ $(grep -c Watching log) -ge $1 ]] && cp out.png $1.png && return; sleep 0.05; done
                exit 1
            }
            save() { cat > draft; mv draft $1; }
            settle 1
            printf 'shade\\n#00ff00\\n' | save rows.csv; settle 2
            cp scene.yaml good; echo 'sections: [' | save scene.yaml; settle 3
            sed 's/background: "{shade}"/image: late.png/' good | save scene.yaml; settle 4
            save late.png < grey.png; settle 5
            sed 's/background: "{shade}"/image: out.png/' good | save scene.yaml; settle 6
            save scene.yaml < good; settle 7
            """)
        let log = String(decoding: try space.data("log"), as: UTF8.self)
        try #require(run.status == 0, "\(log)")
        let colours: [Int] = try (1...7).map { try space.picture("\($0).png").rgb(10, 5) }
        #expect(colours == [0xFF0000, 0x00FF00, 0x00FF00, 0x00FF00, 0x606060, 0x606060, 0x00FF00])
        #expect(log.ranges(of: "error: ").count == 3 && log.contains("late.png"), "\(log)")
    }
}
