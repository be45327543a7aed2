from npuenv.cli.main import main

main()
